/** Node-name maps, which name nodes by GUID. */
@NullMarked
package io.fabricwatch.formats.namemap;

import org.jspecify.annotations.NullMarked;
