package io.fabricwatch.formats.sheet;

import java.time.LocalDateTime;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.NumberToTextConverter;

/** A numeric cell as text, the same in every locale. */
final class Numbers {
    private Numbers() {}

    static String text(double value, boolean isDate) {
        LocalDateTime date = isDate ? DateUtil.getLocalDateTime(value) : null;
        if (date != null) {
            return date.toLocalDate().toString();
        }
        return value == (int) value ? Integer.toString((int) value) : NumberToTextConverter.toText(value);
    }
}
