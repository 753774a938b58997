// Package journal holds what a campaign records: its characters, its entries, and the table of what an entry can be.
package journal

import "strings"

// NameKey is equal for names that differ only in case or spacing.
func NameKey(name string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(name), " ")))
}

// SameName reports whether two names differ only in case.
func SameName(a, b string) bool { return strings.EqualFold(a, b) }

// SamePlace reports whether two places are one. A blank place matches any.
func SamePlace(a, b string) bool { return a == "" || b == "" || SameName(a, b) }
