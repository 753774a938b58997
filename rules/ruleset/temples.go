package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Temple is the level of the best cleric for hire in a place. At 0 there is none.
type Temple struct {
	Place string
	Level int
}

// TempleLevel is that of a place's temple. A place that is not listed has one of any level.
func (h Sources) TempleLevel(place string) int {
	for _, temple := range h.Temples {
		if journal.SameName(temple.Place, place) {
			return temple.Level
		}
	}
	return journal.MaxLevel
}

// TempleCasts reports whether a place's temple has spells of a level.
func (h Sources) TempleCasts(place string, spellLevel int) bool {
	level := h.TempleLevel(place)
	return level == journal.MaxLevel || slotRow(h.ClericSlots, level-1).of(spellLevel) > 0
}

func validateTemples(temples []Temple) error {
	err := values.InRange("the number of temples", len(temples), 0, mostRemedies)
	for i := 0; i < len(temples) && err == nil; i++ {
		temple := temples[i]
		if temple.Place == "" {
			return errors.New("a temple needs a place")
		}
		if slices.ContainsFunc(temples[:i], func(other Temple) bool { return journal.SameName(other.Place, temple.Place) }) {
			return fmt.Errorf("%s is listed twice", temple.Place)
		}
		err = cmp.Or(values.CheckName("the place", temple.Place), values.InRange("a temple's level", temple.Level, 0, journal.MaxLevel))
	}
	return err
}
