package journal

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"bedrest/rules/values"
)

// AfflictionKind says what can lift an affliction.
type AfflictionKind uint8

// The kinds of affliction.
const (
	NoAffliction AfflictionKind = iota
	Disease
	Poison
	Curse
	Injury
)

var afflictionKindNames = []string{NoAffliction: "", Disease: "disease", Poison: "poison", Curse: "curse", Injury: "injury"}

func (k AfflictionKind) String() string { return values.NameOf(afflictionKindNames, k) }

// MarshalText writes the kind's name.
func (k AfflictionKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *AfflictionKind) UnmarshalText(text []byte) error {
	return values.ParseName("a kind of affliction", afflictionKindNames, text, k)
}

// Effects is what an affliction does while it is active.
type Effects struct {
	Kind                AfflictionKind
	Bed, Unfit, NoCures bool
	// CapLoss and HealingLoss are the percent taken off maximum HP and off a day's rest, so that 0 is no effect.
	CapLoss, HealingLoss uint8
}

// Harshest combines two sets of effects, and has no kind.
func (e Effects) Harshest(other Effects) Effects {
	return Effects{
		Bed: e.Bed || other.Bed, Unfit: e.Unfit || other.Unfit, NoCures: e.NoCures || other.NoCures,
		CapLoss: max(e.CapLoss, other.CapLoss), HealingLoss: max(e.HealingLoss, other.HealingLoss),
	}
}

// StopsTheCount reports whether the count of continuous rest is held at 0.
func (e Effects) StopsTheCount() bool { return e.CapLoss > 0 || e.HealingLoss > 0 }

// String writes "disease, bed, cap 50%".
func (e Effects) String() string {
	var words []string
	add := func(has bool, word string) {
		if has {
			words = append(words, word)
		}
	}
	add(e.Kind != NoAffliction, e.Kind.String())
	add(e.Bed, "bed")
	add(e.Unfit, "unfit")
	add(e.NoCures, "no-cures")
	add(e.CapLoss > 0, fmt.Sprintf("cap %d%%", 100-e.CapLoss))
	add(e.HealingLoss > 0, fmt.Sprintf("healing %d%%", 100-e.HealingLoss))
	return strings.Join(words, ", ")
}

// MarshalText writes the effects.
func (e Effects) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

var effectPattern = regexp.MustCompile(`(cap|healing)[ :=]*(\d{1,9}) *%?|no[ _-]?cures|[^\s,;]+`)

// UnmarshalText reads a list of effects, which is blank or has one kind.
func (e *Effects) UnmarshalText(text []byte) error {
	*e = Effects{}
	matches := effectPattern.FindAllStringSubmatch(strings.ToLower(string(text)), -1)
	for _, match := range matches {
		if err := e.add(match[0], match[1], match[2]); err != nil {
			return err
		}
	}
	if len(matches) > 0 && e.Kind == NoAffliction {
		return errors.New("the effects need a kind: disease, poison, curse or injury")
	}
	return nil
}

func (e *Effects) add(word, share, digits string) error {
	percent, _ := strconv.Atoi(digits) // blank unless the effect has a share
	var kind AfflictionKind
	switch {
	case share != "" && percent > 99:
		return values.InRange(share+", in percent,", percent, 0, 99)
	case share == "cap":
		e.CapLoss = max(e.CapLoss, uint8(100-percent))
	case share == "healing":
		e.HealingLoss = max(e.HealingLoss, uint8(100-percent))
	case word == "bed":
		e.Bed = true
	case word == "unfit":
		e.Unfit = true
	case strings.HasPrefix(word, "no") && strings.HasSuffix(word, "cures"):
		e.NoCures = true
	case kind.UnmarshalText([]byte(word)) != nil:
		return fmt.Errorf("%.40q is not an effect; use disease, poison, curse or injury, with any of: bed, unfit, no-cures, cap 50%%, healing 10%%", word)
	case e.Kind != NoAffliction && e.Kind != kind:
		return fmt.Errorf("an affliction is of one kind, not both %s and %s", e.Kind, kind)
	default:
		e.Kind = kind
	}
	return nil
}

// SequelName names the milder illness that follows an affliction.
func SequelName(kind AfflictionKind) string { return "mild " + kind.String() }

// IsSequel reports whether an entry is the milder illness that was recorded to follow an affliction.
func IsSequel(first, next *Entry) bool {
	return first.Event == Afflict && next.Event == Afflict && next.Who == first.Who && next.Day == first.Day &&
		first.Amount.Set && next.Onset == first.Onset+first.Amount.Value && next.Label == SequelName(first.Effects.Kind)
}
