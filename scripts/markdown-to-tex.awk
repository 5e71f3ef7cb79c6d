# Turns a game's statement into the LaTeX of an ICPC problem package. It knows only the Markdown that
# the statements use: two levels of heading, flat bullets, code spans and fenced examples.

# One character at a time, because awks disagree about backslashes in gsub.
function escape(text,    result, i, c) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        result = result (c in SPECIAL ? SPECIAL[c] : c)
    }
    return result
}

function prose(text,    result) {
    while (match(text, /[0-9]+\^[0-9]+| x /)) {
        result = result escape(substr(text, 1, RSTART - 1)) formula(substr(text, RSTART, RLENGTH))
        text = substr(text, RSTART + RLENGTH)
    }
    return result escape(text)
}

function formula(text,    part) {
    if (split(text, part, "^") == 2)
        return "$" part[1] "^{" part[2] "}$"
    return "~$\\times$~"
}

function spans(text,    result, part, count, i) {
    count = split(text, part, "`")
    for (i = 1; i <= count; i++)
        result = result (i % 2 ? prose(part[i]) : "\\texttt{" escape(part[i]) "}")
    return result
}

function bullets(text,    item, count, i) {
    count = split(substr(text, 3), item, "\n- ")
    print "\\begin{itemize}"
    for (i = 1; i <= count; i++)
        print "\\item " spans(item[i])
    print "\\end{itemize}\n"
}

BEGIN {
    RS = ""
    split("# $ % & _ { }", plain, " ")
    for (i in plain)
        SPECIAL[plain[i]] = "\\" plain[i]
    SPECIAL["\\"] = "\\textbackslash{}"
    SPECIAL["^"] = "\\textasciicircum{}"
    SPECIAL["~"] = "\\textasciitilde{}"
}

/^# / { print "\\problemname{" escape(substr($0, 3)) "}\n"; next }
/^## / { section = substr($0, 4); print "\\section*{" escape(section) "}\n"; next }
/^- / { bullets($0); next }

# The judge prints the sample data itself, so only the words about each example stay.
/^```input/ { samples++ }
/^```/ { next }
section == "Examples" { printf "\\textbf{Sample %d.} ", samples + 1 }

{ print spans($0) "\n" }
