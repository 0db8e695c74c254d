/** The records that go over topics and HTTP. */
@NullMarked
package io.fabricwatch.events;

import org.jspecify.annotations.NullMarked;
