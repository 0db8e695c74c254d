# The baseline: what a short script makes of ibnetdiscover's output. It lists the hosts of each switch, so a host
# with eight rails lands under eight leaves.
BEGIN { FS = "\"" }
/^Switch/ { leaf = ++switches }
/^Ca/ { leaf = 0 }
leaf && $2 ~ /^H-/ { split($4, word, " "); on[leaf][word[1]] }
END {
    for (leaf in on) {
        line = ""
        for (i = asorti(on[leaf], names); i > 0; i--) line = names[i] (line ? "," : "") line
        print "SwitchName=s" leaf " Nodes=" line
    }
}
