package houserules

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// field is one key of a rules file, tied to the place in a rule set that holds its value.
type field struct {
	key, comment, allowed string
	// written is the present value, as TOML.
	written string
	set     func(value) error
}

// fields lists the keys that stand at the top of a file.
func fields(set *ruleset.RuleSet) (all []field) {
	for _, setting := range set.Settings() {
		all = append(all, settingField(setting))
	}
	h := &set.Healing
	return append(all,
		number("temple_castings", &h.TempleCastings).about("A temple's castings a day"),
		number("hands_per_level", &h.HandsPerLevel).about("The HP a level that a paladin's hands cure, once a day"),
		number("levels_per_disease_cure", &h.LevelsPerDiseaseCure).about("A paladin cures one disease a week for so many levels; 0 for none"),
		slots("cleric_slots", &h.ClericSlots).about("A cleric's spells a day, from level 1; the last holds from there up"),
		slots("druid_slots", &h.DruidSlots).about("A druid's"),
		slots("paladin_slots", &h.PaladinSlots).about("A paladin's"),
		slots("bonus_slots", &h.BonusSlots).about("Bonus spells, from Wis "+strconv.Itoa(ruleset.FirstBonusWis)))
}

func (f field) about(comment string) field {
	f.comment = comment
	return f
}

func settingField(s ruleset.Setting) field {
	f := field{key: s.Key, comment: s.Words, allowed: s.Allowed(), written: s.Text(), set: func(v value) error { return s.Set(v.text) }}
	if s.Table != nil {
		f.written = "[" + strings.ReplaceAll(s.Text(), " ", ", ") + "]"
	} else if s.Schedule != nil || s.Rate != nil && !s.Rate.IsFixed() {
		f.written = quoted(s.Text())
	}
	return f
}

func number(key string, n *int) field {
	return settingField(ruleset.Setting{Key: key, Number: n, Most: journal.MaxGold})
}

func name(text *string) field {
	return field{key: "name", allowed: "text", written: quoted(*text), set: func(v value) error {
		*text = strings.TrimSpace(v.text)
		return nil
	}}
}

type textual interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

func parsed(key, allowed string, into textual) field {
	return field{key: key, allowed: allowed, written: quoted(into.String()), set: func(v value) error { return into.UnmarshalText([]byte(v.text)) }}
}

func slots(key string, rows *[]ruleset.Slots) field {
	var written []string
	for _, row := range *rows {
		written = append(written, quoted(row.String()))
	}
	f := field{key: key, allowed: `a list of spells a day, such as ["1", "2", "2/1"]`, written: "[" + strings.Join(written, ", ") + "]"}
	f.set = func(v value) error {
		if !v.isList {
			return strconv.ErrSyntax
		}
		*rows = nil
		for _, item := range v.items {
			row, err := ruleset.ParseSlots(item.text)
			if err != nil {
				return err
			}
			*rows = append(*rows, row)
		}
		return nil
	}
	return f
}

// list is a key that a file repeats, as a table for each row. The file's rows take the place of the preset's.
type list struct {
	key, comment string
	rows         [][]field
	read         func(value) error
}

func lists(set *ruleset.RuleSet) []list {
	const days = "days, as a number or such as 1d6 x 30"
	h := &set.Healing
	amount := func(r *ruleset.Remedy) field {
		return field{key: "hp", allowed: "dice such as 1d8 or 2d6 + level, or heal", written: quoted(r.AmountText()), set: func(v value) error { return r.SetAmount(v.text) }}
	}
	return []list{
		newList("cure", "The cure spells. The price is a temple's; for heal, per HP.", &h.Spells, "hp", func(r *ruleset.Remedy) []field {
			return []field{name(&r.Name), amount(r), number("level", &r.Level), number("druid_level", &r.DruidLevel), number("price", &r.Price)}
		}),
		newList("lift", "The spells against afflictions.", &h.Lifts, "kind", func(l *ruleset.Lift) []field {
			kind := parsed("kind", "disease, poison, curse or injury", &l.Kind)
			return []field{name(&l.Name), kind, number("level", &l.Level), number("druid_level", &l.DruidLevel), number("price", &l.Price)}
		}),
		newList("potion", "The potions.", &h.Potions, "hp", func(r *ruleset.Remedy) []field {
			return []field{name(&r.Name), amount(r), number("price", &r.Price)}
		}),
		newList("affliction", "The afflictions. Onset, lasts and fatal are days, as dice.", &set.Afflictions, "effects", func(a *ruleset.Affliction) []field {
			return []field{
				name(&a.Name), parsed("onset", days, &a.Onset), parsed("lasts", days, &a.Lasts), parsed("fatal", days, &a.Fatal),
				parsed("effects", "disease, poison, curse or injury, with any of: bed, unfit, no-cures, cap 50%, healing 10%", &a.Effects),
				parsed("then_unfit", days, &a.ThenUnfit), number("cure_level", &a.CureLevel), number("cure_days", &a.CureDays),
				settingField(ruleset.Setting{Key: "follows_moon", Switch: &a.FollowsMoon}),
			}
		}),
	}
}

// newList makes a list whose every row must have the key `needed`.
func newList[T any](key, comment string, items *[]T, needed string, fieldsOf func(*T) []field) list {
	l := list{key: key, comment: comment}
	for i := range *items {
		l.rows = append(l.rows, fieldsOf(&(*items)[i]))
	}
	l.read = func(rows value) error {
		if !rows.isList {
			return fmt.Errorf("each %s goes under a line of its own: [[%[1]s]]", key)
		}
		*items = nil
		for i, row := range rows.items {
			var item T
			err := row.table.readInto(fieldsOf(&item), "one of its keys; settings go above the first [[list]]")
			if _, given := row.table[needed]; err == nil && !given {
				err = fmt.Errorf("it needs %s", needed)
			}
			if err != nil {
				return fmt.Errorf("%s %d: %w", key, i+1, err)
			}
			*items = append(*items, item)
		}
		return nil
	}
	return l
}
