/** The command that keeps the users file. */
@NullMarked
package io.fabricwatch.cli.user;

import org.jspecify.annotations.NullMarked;
