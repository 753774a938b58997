package values

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	sumTerm  = regexp.MustCompile(`(?i)^\s*([-+]?)\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,10})\b`)
	sumUnits = strings.NewReplacer("−", "-", "–", "-", "gp", " ", "GP", " ")
)

// ParseSum reads an amount of money such as 2500-800, or 1,200 gp.
func ParseSum(text string) (int, error) {
	total, rest := 0, sumUnits.Replace(text)
	for first := true; first || strings.TrimSpace(rest) != ""; first = false {
		term := sumTerm.FindStringSubmatch(rest)
		if term == nil || !first && term[1] == "" {
			return 0, fmt.Errorf("%.40q is neither a whole number nor a sum such as 2500-800", text)
		}
		n, err := strconv.Atoi(term[1] + strings.ReplaceAll(term[2], ",", ""))
		if err != nil {
			return 0, err
		}
		total += n
		rest = rest[len(term[0]):]
	}
	return total, nil
}
