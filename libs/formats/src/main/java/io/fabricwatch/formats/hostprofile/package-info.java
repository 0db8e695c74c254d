/** Host profiles: what a scan cannot see inside a host. */
@NullMarked
package io.fabricwatch.formats.hostprofile;

import org.jspecify.annotations.NullMarked;
