package io.fabricwatch.formats.ibnetdiscover;

/** What a layout made of one line. */
enum LineOutcome {
    READ(""),
    /** The line is not of this layout. */
    OTHER(""),
    BAD_RECORD("a damaged node record; expected Switch, Ca or Rt, a port count, \"S-guid\" and # \"description\""),
    BAD_PORT("a damaged port line; expected [port] \"S-guid\"[port] # \"description\" and a rate such as 4xHDR"),
    STRAY_PORT("a port line before any Switch or Ca record; the start of the scan is missing"),
    BAD_PORTS_LINE("a damaged line of ibnetdiscover -p; expected a type, LID, port, GUID, rate and description");

    private final String complaint;

    LineOutcome(String complaint) {
        this.complaint = complaint;
    }

    String complaint() {
        return complaint;
    }
}
