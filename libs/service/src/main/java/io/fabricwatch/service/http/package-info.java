/** What every HTTP route shares: errors, pages, and who may call. */
@NullMarked
package io.fabricwatch.service.http;

import org.jspecify.annotations.NullMarked;
