package patterns

import "strings"

// row is a line of a data file, by column name.
type row map[string]string

// readTable splits tab-separated text whose first line names the columns.
func readTable(text string) []row {
	split := func(line string) []string { return strings.Split(strings.TrimRight(line, "\r\n"), "\t") }
	header, body, _ := strings.Cut(text, "\n")
	columns := split(header)
	var rows []row
	for line := range strings.Lines(body) {
		r := make(row, len(columns))
		for i, value := range split(line) {
			r[columns[i]] = value
		}
		rows = append(rows, r)
	}
	return rows
}
