/** IBNL files, which define the chips and panel ports of a model. */
@NullMarked
package io.fabricwatch.formats.ibnl;

import org.jspecify.annotations.NullMarked;
