# Turns the records of scripts/bench (group, program, compiler, measure, value) into Markdown
# tables, and into an SVG chart if `chart` names a file. Of repeated records the least counts.
BEGIN { FS = "\t" }

{
    if (!($2 in group_of) && $2 != "hello")
        programs[++program_count] = $2
    if (!($1 in group_seen) && $2 != "hello")
        groups[group_seen[$1] = ++group_count] = $1
    group_of[$2] = $1
    if (!(($2, $3, $4) in value) || $5 + 0 < value[$2, $3, $4])
        value[$2, $3, $4] = $5 + 0
}

# 0 for what was not measured.
function get(program, compiler, measure) {
    if ((program, compiler, "failed") in value || !((program, compiler, measure) in value))
        return 0
    return value[program, compiler, measure]
}

function cell(number, format) {
    return " " (number ? sprintf(format, number) : "-") " |"
}

function cells(program, compilers, measure, scale, format,    names, count, i, row) {
    count = split(compilers, names, " ")
    for (i = 1; i <= count; i++) {
        if ((program, names[i], "failed") in value)
            row = row " failed |"
        else
            row = row cell(get(program, names[i], measure) * scale, format)
    }
    return row
}

function speed_up(program, compiler,    ours, jit, aot) {
    ours = get(program, compiler, "seconds")
    jit = get(program, "jit", "seconds")
    aot = get(program, "aot", "seconds")
    return ours ? (aot && aot < jit ? aot : jit) / ours : 0
}

# The geometric mean of a group; 0 if any of its programs failed.
function mean(group, compiler,    i, ratio, sum, count) {
    for (i = 1; i <= program_count; i++) {
        if (group_of[programs[i]] != group)
            continue
        if (!(ratio = speed_up(programs[i], compiler)))
            return 0
        sum += log(ratio)
        count++
    }
    return exp(sum / count)
}

function heading(titles,    rule) {
    rule = titles
    gsub(/[^|]+/, "--:", rule)
    sub(/--:/, "---", rule)
    print "\n" titles "\n" rule
}

function print_times(    g, i, p) {
    heading("| Seconds | kiln, native | kiln, default | JIT | NativeAOT | C | Speed-up, native | Speed-up, default |")
    for (g = 1; g <= group_count; g++) {
        for (i = 1; i <= program_count; i++) {
            if (group_of[p = programs[i]] == groups[g])
                print "| " p " |" cells(p, "native default jit aot clang", "seconds", 1, "%.3f") \
                    cell(speed_up(p, "native"), "%.2fx") cell(speed_up(p, "default"), "%.2fx")
        }
        print "| **" groups[g] ", geometric mean** | | | | | |" \
            cell(mean(groups[g], "native"), "**%.2fx**") cell(mean(groups[g], "default"), "**%.2fx**")
    }
}

function print_costs(    i, p) {
    heading("| Program | kiln, peak MB | JIT, peak MB | NativeAOT, peak MB | kiln, file KB | NativeAOT, file KB | kiln, build s | NativeAOT, build s |")
    for (i = 1; i <= program_count; i++) {
        p = programs[i]
        print "| " p " |" cells(p, "native jit aot", "memory_kb", 1 / 1024, "%.0f") \
            cells(p, "default aot", "bytes", 1 / 1024, "%.0f") \
            cells(p, "default aot", "build_seconds", 1, "%.1f")
    }
}

function print_pauses(    i, p, started) {
    for (i = 1; i <= program_count; i++) {
        if (!get(p = programs[i], "jit", "pause_us"))
            continue
        if (!started++)
            heading("| Worst pause, ms | kiln | JIT | NativeAOT |")
        print "| " p " |" cells(p, "native jit aot", "pause_us", 1 / 1000, "%.1f")
    }
}

function print_hello(    all) {
    all = "default jit aot"
    heading("| Hello world in C# | kiln | JIT | NativeAOT |")
    print "| Start to exit, ms |" cells("hello", all, "start_seconds", 1000, "%.2f")
    print "| Peak memory, MB |" cells("hello", all, "memory_kb", 1 / 1024, "%.1f")
    print "| File, KB |" cells("hello", all, "bytes", 1 / 1024, "%.0f")
    print "| First build, s |" cells("hello", all, "first_seconds", 1, "%.2f")
    print "| Build after an edit, s |" cells("hello", all, "rebuild_seconds", 1, "%.2f")
}

# The axis is logarithmic, so that half the speed is as long a bar as twice the speed.
function chart_x(ratio) {
    ratio = ratio < 0.25 ? 0.25 : ratio > 16 ? 16 : ratio
    return 330 + 80 * log(ratio) / log(2)
}

function chart_text(x, y, attributes, text) {
    gsub(/&/, "\\&amp;", text)
    gsub(/</, "\\&lt;", text)
    printf "<text x=\"%.0f\" y=\"%d\" %s>%s</text>\n", x, y, attributes, text > chart
}

function chart_row(y, label, ratio, weight,    one, x) {
    chart_text(160, y + 12, "text-anchor=\"end\" font-weight=\"" weight "\"", label)
    one = chart_x(1)
    x = ratio ? chart_x(ratio) : one
    printf "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"15\" fill=\"%s\"/>\n", (x < one ? x : one), y,
        (x < one ? one - x : x - one), (ratio < 1 ? "#c2410c" : weight == "bold" ? "#1e3a8a" : "#3b82f6") > chart
    chart_text((x < one ? one : x) + 5, y + 12, "font-weight=\"" weight "\"", ratio ? sprintf("%.2fx", ratio) : "failed")
}

function draw_chart(    height, ratio, y, g, i) {
    height = 66 + 20 * program_count + 32 * group_count
    print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 720 " height "\" width=\"720\" font-family=\"sans-serif\" font-size=\"13\">" > chart
    print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>" > chart
    chart_text(360, 22, "text-anchor=\"middle\" font-size=\"15\"", "kiln's speed over the faster of .NET 10's JIT and NativeAOT")
    for (ratio = 0.25; ratio <= 16; ratio *= 2) {
        printf "<path d=\"M%.0f 54V%d\" stroke=\"%s\"/>\n", chart_x(ratio), height - 14, (ratio == 1 ? "#333" : "#e5e5e5") > chart
        chart_text(chart_x(ratio), 48, "text-anchor=\"middle\" fill=\"#555\"", ratio "x")
    }
    y = 60
    for (g = 1; g <= group_count; g++) {
        for (i = 1; i <= program_count; i++) {
            if (group_of[programs[i]] == groups[g]) {
                chart_row(y, programs[i], speed_up(programs[i], "native"), "normal")
                y += 20
            }
        }
        chart_row(y, groups[g] ", mean", mean(groups[g], "native"), "bold")
        y += 32
    }
    print "</svg>" > chart
}

END {
    if (program_count) {
        print_times()
        print_costs()
        print_pauses()
    }
    if ("hello" in group_of)
        print_hello()
    if (chart)
        draw_chart()
}
