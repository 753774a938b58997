// Package rules holds a campaign and the changes that can be made to it. Its sub-packages hold what a campaign is
// made of and what is derived from it. Nothing that is computed is ever stored.
package rules
