package journal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bedrest/rules/values"
)

// Role is a set of the things that the rules make of a class.
type Role uint8

// The roles.
const (
	// Warrior gets a fighter's Con bonus.
	Warrior Role = 1 << iota
	Cleric
	Druid
	Paladin
)

// roleOfWord includes the short forms of old-school character sheets, as in "F/MU".
var roleOfWord = map[string]Role{
	"fighter": Warrior, "fighting": Warrior, "ftr": Warrior, "fgt": Warrior, "f": Warrior,
	"ranger": Warrior, "rgr": Warrior, "rng": Warrior, "r": Warrior,
	"paladin": Warrior | Paladin, "pal": Warrior | Paladin, "p": Warrior | Paladin,
	"cleric": Cleric, "clr": Cleric, "cl": Cleric, "c": Cleric,
	"druid": Druid, "dru": Druid, "drd": Druid,
}

func roleOf(name string) (role Role) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words {
		role |= roleOfWord[word]
	}
	if slices.Contains(words, "anti") {
		return role & Warrior
	}
	return role
}

// Class is one of a character's classes. Its Name is as it was typed, and may be blank.
type Class struct {
	Name  string
	Level int
	Role  Role
}

// Classes holds one class or more. It is never modified once it is made.
type Classes []Class

const mostClasses = 10

func namedClasses(names string, level int) Classes {
	var classes Classes
	for name := range strings.SplitSeq(names, "/") {
		if name = strings.Trim(name, " ,"); name != "" {
			classes = append(classes, Class{name, level, roleOf(name)})
		}
	}
	if len(classes) == 0 {
		return Classes{{Level: level}}
	}
	return classes
}

var otherSeparators = []*regexp.Regexp{regexp.MustCompile(`[,&+;\\]| and `), regexp.MustCompile(`-`), regexp.MustCompile(` `)}

// splitClasses also parts "Fighter, Cleric" or "Fighter-Cleric", if that gives a class for each of several levels.
func splitClasses(names string, levels, level int) Classes {
	classes := namedClasses(names, level)
	for _, separator := range otherSeparators {
		if len(classes) == 1 && levels > 1 {
			if parted := namedClasses(separator.ReplaceAllString(names, "/"), level); len(parted) == levels {
				classes = parted
			}
		}
	}
	return classes
}

// levelInClass finds the level in "Cleric 9", "Ranger (10)", "F7", "Level 3 Thief" or "9th-level cleric", but not in "Bard 2e".
var levelInClass = regexp.MustCompile(`(?i)[,:(\[ -]*(?:\b(?:level|lvl|lv)\.? ?)?(\d{1,9})(?:st|nd|rd|th)?\b(?:[ -](?:level|lvl)\b)?[)\]]?`)

func levelsIn(text string) (levels []int) {
	if !strings.ContainsAny(text, "0123456789") {
		return nil
	}
	for _, match := range levelInClass.FindAllStringSubmatch(text, -1) {
		level, _ := strconv.Atoi(match[1]) // the pattern allows only what fits
		levels = append(levels, level)
	}
	return levels
}

// ParseClasses reads "Fighter/Cleric" with levels given apart, or "Fighter 7/Cleric 1". One level applies to every class; none is 1.
func ParseClasses(text string, levels []int) (Classes, error) {
	written := levelsIn(text)
	if len(written) > 0 && (len(levels) == 0 || slices.Equal(levels, written) || slices.Equal(levels, []int{slices.Max(written)})) {
		text, levels = levelInClass.ReplaceAllString(text, ""), written
	}
	if len(written) > 1 && !slices.Equal(levels, written) {
		return nil, fmt.Errorf("the level disagrees with the levels in %.40q; give them in one place", text)
	}
	if len(levels) == 0 {
		levels = []int{1}
	}
	classes := splitClasses(text, len(levels), slices.Max(levels))
	switch {
	case len(levels) == len(classes):
		for i, level := range levels {
			classes[i].Level = level
		}
	case len(levels) > 1 && len(classes) > 1:
		return nil, fmt.Errorf("there are %d classes and %d levels; give one level, or one for each class", len(classes), len(levels))
	}
	return classes, cmp.Or(values.InRange("the level", slices.Min(levels), 0, MaxLevel), values.InRange("the level", slices.Max(levels), 0, MaxLevel),
		values.InRange("the number of classes", len(classes), 1, mostClasses))
}

// Level is the highest level.
func (c Classes) Level() int { return c[c.Highest()].Level }

// Highest is the index of the class of the highest level, the first in a tie.
func (c Classes) Highest() int { return slices.Index(c, slices.MaxFunc(c, compareLevels)) }

// Lowest is the index of the class of the lowest level, the first in a tie.
func (c Classes) Lowest() int { return slices.Index(c, slices.MinFunc(c, compareLevels)) }

func compareLevels(a, b Class) int { return cmp.Compare(a.Level, b.Level) }

// LevelsDiffer reports whether one figure cannot stand for every class.
func (c Classes) LevelsDiffer() bool { return c[c.Lowest()].Level != c.Level() }

// Has reports whether any class has a role.
func (c Classes) Has(role Role) bool {
	return slices.ContainsFunc(c, func(class Class) bool { return class.Role&role != 0 })
}

// LevelAs is the highest level of the classes with a role, or 0.
func (c Classes) LevelAs(role Role) (level int) {
	for _, class := range c {
		if class.Role&role != 0 {
			level = max(level, class.Level)
		}
	}
	return level
}

// Find returns the index of the class that a name means, as "Cleric" means "Cleric of the Sun", or -1.
func (c Classes) Find(name string) int {
	if at := slices.IndexFunc(c, func(class Class) bool { return SameName(class.Name, name) }); at >= 0 {
		return at
	}
	role := roleOf(name)
	return slices.IndexFunc(c, func(class Class) bool {
		return role > Warrior && class.Role == role || slices.Contains(strings.Fields(NameKey(class.Name)), NameKey(name))
	})
}

// WithLevel returns the classes with one of them at another level.
func (c Classes) WithLevel(index, level int) Classes {
	changed := slices.Clone(c)
	changed[index].Level = max(0, min(level, MaxLevel))
	return changed
}

// Names writes "Fighter/Cleric".
func (c Classes) Names() string { return c.join(func(class Class) string { return class.Name }) }

// Levels writes "7/1", or one figure if they are all the same.
func (c Classes) Levels() string {
	if !c.LevelsDiffer() {
		return strconv.Itoa(c.Level())
	}
	return c.join(func(class Class) string { return strconv.Itoa(class.Level) })
}

// String writes "Fighter 7/Cleric 1".
func (c Classes) String() string {
	return c.join(func(class Class) string { return strings.TrimSpace(class.Name + " " + strconv.Itoa(class.Level)) })
}

func (c Classes) join(word func(Class) string) string {
	words := make([]string, len(c))
	for i, class := range c {
		words[i] = word(class)
	}
	return strings.Join(words, "/")
}

// Become returns the classes that a class entry's label names. If it gives no levels, a class that is kept keeps its own.
func (c Classes) Become(label string) Classes {
	if classes, err := ParseClasses(label, nil); err == nil && len(levelsIn(label)) > 0 {
		return classes
	}
	classes := namedClasses(label, 1)
	for i := range classes {
		if at := c.Find(classes[i].Name); at >= 0 {
			classes[i].Level = c[at].Level
		} else if len(classes) == 1 {
			classes[i].Level = c.Level()
		}
	}
	return classes
}
