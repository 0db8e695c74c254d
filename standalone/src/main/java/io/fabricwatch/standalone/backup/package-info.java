/** The backup file, and copying the services' schemas to and from it. */
@NullMarked
package io.fabricwatch.standalone.backup;

import org.jspecify.annotations.NullMarked;
