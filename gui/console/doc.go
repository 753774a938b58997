// Package console lets the command line print from a packaged Windows program. It is imported for that effect alone.
package console
