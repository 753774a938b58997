package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
)

// Setting is one house rule in plain words. Exactly one of its pointers is set, into the rule set that it was made for.
type Setting struct {
	// Key is its name in a rules file.
	Key, Section, Words string
	Number              *int
	Least, Most         int
	Rate                *dice.Rate
	Switch              *bool
	Schedule            *ConSchedule
	Table               *ConTable
	// Unused marks a setting that the others leave with nothing to do.
	Unused bool
}

const mostHP, mostWeeks, mostDays, mostPrice = 100, 52, 365, 1_000_000

func number(key, words string, n *int, least, most int) Setting {
	return Setting{Key: key, Words: words, Number: n, Least: least, Most: most}
}

func toggle(key, words string, on *bool) Setting { return Setting{Key: key, Words: words, Switch: on} }

func (s Setting) usedIf(used bool) Setting {
	s.Unused = s.Unused || !used
	return s
}

func section(title string, settings ...Setting) []Setting {
	for i := range settings {
		settings[i].Section = title
	}
	return settings
}

// Settings lists every setting, apart from the sources of healing and the list of afflictions.
func (r *RuleSet) Settings() []Setting {
	dying, heals := r.HasDying(), r.Uses(journal.Heal)
	return slices.Concat(
		section("Rest",
			Setting{Key: "hp_per_day", Words: "HP regained in a day of rest; a number, or such as 1d3 + level", Rate: &r.Rest},
			Setting{Key: "hp_per_light_day", Words: "HP in a day of travel, being carried or casting", Rate: &r.LightDay},
			Setting{Key: "hp_per_other_day", Words: "HP in a day of any other activity", Rate: &r.OtherDay},
			number("restore_day", "The day of rest that restores all HP; 0 for never", &r.RestoreDay, 0, mostDays),
			toggle("activity_restarts_rest", "A day's activity restarts the count of rest, and does not just pause it", &r.ActivityRestarts).usedIf(r.RestoreDay > 0 || r.UsesConTerm() || r.Knockout),
			number("bloodied_quarter_from_level", "The level from which bloodied means a quarter, not half", &r.QuarterLevel, 0, journal.MaxLevel+1)),
		section("Constitution",
			number("con_bonus_from_week", "A Con bonus applies from this week of rest; 0 for none", &r.BonusWeek, 0, mostWeeks),
			Setting{Key: "con_bonus_paid", Words: "The bonus is paid", Schedule: &r.BonusPaid}.usedIf(r.BonusWeek > 0),
			number("con_penalty_from_week", "A Con penalty applies from this week of rest; 0 for none", &r.PenaltyWeek, 0, mostWeeks),
			Setting{Key: "con_penalty_paid", Words: "The penalty's days without healing fall", Schedule: &r.PenaltyPaid}.usedIf(r.PenaltyWeek > 0),
			Setting{Key: "con_adjustments", Words: "The Con adjustment of most classes", Table: &r.ConTable}.usedIf(r.UsesConTerm()),
			Setting{Key: "warrior_con_adjustments", Words: "The Con adjustment of fighters, paladins and rangers", Table: &r.WarriorConTable}.usedIf(r.UsesConTerm())),
		section("Knockout",
			toggle("knockout", "Exactly 0 HP knocks out, once between full rests", &r.Knockout).usedIf(dying || r.Knockout),
			number("knockout_rounds", "A knockout lasts d6 rounds, and this many more", &r.KnockoutRounds, 0, mostHP).usedIf(r.Knockout),
			number("magic_cap_percent", "Magic then heals only to this percent of maximum HP; 100 for no cap", &r.MagicCapPercent, 1, 100).usedIf(r.Knockout),
			number("full_rest_days", "Days in a full rest; 0 for reaching full HP", &r.FullRestDays, 0, mostDays).usedIf(r.Knockout)),
		section("Dying",
			number("blow_kills_at", "One blow kills at this HP or less", &r.BlowKillsAt, -mostHP, 0),
			number("dying_die_at", "The dying die at this HP; 0 for no dying", &r.DyingDieAt, -mostHP, 0),
			toggle("scar_checks", "A deep fall brings a scar check", &r.ScarChecks).usedIf(dying || r.ScarChecks),
			number("scar_check_at", "A scar check is due at this HP", &r.ScarCheckAt, -mostHP, 0).usedIf(r.ScarChecks),
			toggle("any_blow_kills_the_down", "Any blow kills someone who is down", &r.BlowKillsDown).usedIf(dying),
			number("coma_rounds_per_pip", "A coma lasts d6 times this many rounds; 0 for none", &r.ComaRounds, 0, mostHP).usedIf(dying)),
		section("Bed rest and magic",
			number("bed_rest_days", "Days of bed rest after dying", &r.BedRestDays, 0, mostDays).usedIf(dying),
			toggle("bed_rest_counts_as_rest", "Days in bed count as continuous rest", &r.BedRestCounts),
			toggle("healing_works_in_bed", "Rest and magic heal during bed rest", &r.HealsInBed),
			toggle("heal_ends_bed_rest", "The heal spell ends bed rest", &r.HealEndsBedRest).usedIf(heals),
			toggle("heal_restores_all", "The heal spell restores all HP, not all but d4", &r.HealRestoresAll).usedIf(heals)),
		section("Raising the dead",
			number("raise_dead_level", "The lowest cleric who can raise the dead", &r.RaiseLevel, 1, journal.MaxLevel),
			number("raise_reach_days", "The days back that it reaches, for each level", &r.ReachDays, 1, mostDays),
			number("raise_reach_above_level", "Only levels above this one count for the reach", &r.ReachAbove, 0, journal.MaxLevel),
			toggle("raise_survival_roll", "Being raised takes a survival roll", &r.SurvivalRoll),
			toggle("raise_costs_con", "The raised lose 1 Con", &r.RaisingCostsCon),
			toggle("raise_costs_level", "The raised lose a level", &r.RaisingCostsLevel),
			toggle("raised_with_hp_per_level", "The raised return with 1 HP for each level, not just 1", &r.RaisedByLevel),
			number("raised_bed_days", "Days in bed after being raised", &r.RaisedBedDays, 0, mostDays),
			number("raised_bed_days_per_day_dead", "More days in bed for each day dead", &r.BedPerDayDead, 0, mostDays),
			number("resurrection_level", "The lowest cleric with resurrection; 0 for none", &r.ResurrectionLevel, 0, journal.MaxLevel),
			number("restoration_level", "The lowest cleric with restoration; 0 for none", &r.RestorationLevel, 0, journal.MaxLevel)),
		section("Prices, in gp",
			number("raise_dead_price", "Raise dead at a temple", &r.RaisePrice, 0, mostPrice),
			number("raise_dead_price_per_level", "Raise dead, more for each level of the caster", &r.RaisePricePerLevel, 0, mostPrice),
			number("restoration_price", "Restoration at a temple", &r.RestorationPrice, 0, mostPrice).usedIf(r.RestorationLevel > 0),
			number("restoration_price_per_level", "Restoration, more for each level of the patient", &r.RestorationPricePerLevel, 0, mostPrice).usedIf(r.RestorationLevel > 0),
			number("training_price", "A week of training, for each level", &r.TrainingPrice, 0, mostPrice)),
	)
}

// Name is the setting's words without their hint.
func (s Setting) Name() string {
	name, _, _ := strings.Cut(s.Words, ";")
	return name
}

// Text writes the setting's value, as Set reads it.
func (s Setting) Text() string {
	switch {
	case s.Number != nil:
		return strconv.Itoa(*s.Number)
	case s.Rate != nil:
		return s.Rate.String()
	case s.Switch != nil:
		return strconv.FormatBool(*s.Switch)
	case s.Schedule != nil:
		return s.Schedule.String()
	}
	return strings.Trim(fmt.Sprint(*s.Table), "[]")
}

// Allowed says what the setting may be.
func (s Setting) Allowed() string {
	switch {
	case s.Number != nil:
		return fmt.Sprintf("a whole number from %d to %d", s.Least, s.Most)
	case s.Rate != nil:
		return fmt.Sprintf("a number from 0 to %d, dice, or a term in the level, such as 1d3, 2*level or 1d3 + level", mostHP)
	case s.Switch != nil:
		return "true or false"
	case s.Schedule != nil:
		return "one of: " + strings.Join(conScheduleNames, ", ")
	}
	return fmt.Sprintf("%d whole numbers from %d to %d, for Con %s", len(ConBands), journal.MinConAdjustment, journal.MaxConAdjustment, strings.Join(ConBandNames(), ", "))
}

// SettingError is a value that a setting cannot have.
type SettingError struct {
	Setting
	Value string
}

func (e *SettingError) Error() string {
	return fmt.Sprintf("“%s” must be %s, not %.40q", e.Name(), e.Allowed(), e.Value)
}

// Set reads a value into the setting.
func (s Setting) Set(text string) error {
	var err error
	switch text = strings.TrimSpace(text); {
	case s.Number != nil:
		*s.Number, err = strconv.Atoi(text)
	case s.Rate != nil:
		*s.Rate, err = dice.ParseRate(text)
	case s.Switch != nil:
		*s.Switch = text == "true"
		if text != "true" && text != "false" {
			err = strconv.ErrSyntax
		}
	case s.Schedule != nil:
		err = s.Schedule.UnmarshalText([]byte(text))
	default:
		err = s.Table.parse(text)
	}
	if err != nil || !s.inRange() {
		return &SettingError{s, text}
	}
	return nil
}

func (t *ConTable) parse(text string) (err error) {
	figures := strings.Fields(text)
	if len(figures) != len(t) {
		return strconv.ErrSyntax
	}
	for i := 0; i < len(t) && err == nil; i++ {
		t[i], err = strconv.Atoi(figures[i])
	}
	return err
}

func (s Setting) inRange() bool {
	switch {
	case s.Number != nil:
		return *s.Number >= s.Least && *s.Number <= s.Most
	case s.Rate != nil:
		return s.Rate.Dice.Bonus >= 0 && s.Rate.Dice.Bonus <= mostHP && s.Rate.PerLevel >= 0 && s.Rate.PerLevel <= mostHP
	case s.Schedule != nil:
		return int(*s.Schedule) < len(conScheduleNames)
	case s.Table != nil:
		return slices.Min(s.Table[:]) >= journal.MinConAdjustment && slices.Max(s.Table[:]) <= journal.MaxConAdjustment
	}
	return true
}

// ConBandNames heads the columns of a ConTable: "1-3", "4-6".
func ConBandNames() (names []string) {
	from := 1
	for _, highest := range ConBands {
		name := strconv.Itoa(from)
		if highest > from {
			name += "-" + strconv.Itoa(highest)
		}
		names, from = append(names, name), highest+1
	}
	return names
}

// Differences lists the settings of another rule set that are not as in this one.
func (r *RuleSet) Differences(other *RuleSet) (changed []Setting) {
	own := r.Settings()
	for i, setting := range other.Settings() {
		if setting.Text() != own[i].Text() {
			changed = append(changed, setting)
		}
	}
	return changed
}

// Validate names the first setting that is out of range, or the first combination that makes no sense.
func (r *RuleSet) Validate() error {
	for _, setting := range r.Settings() {
		if !setting.inRange() {
			return &SettingError{setting, setting.Text()}
		}
	}
	switch {
	case r.BlowKillsAt < r.DyingDieAt:
		return fmt.Errorf("one blow cannot kill only at %d when the dying are already dead at %d", r.BlowKillsAt, r.DyingDieAt)
	case r.ScarChecks && r.ScarCheckAt < r.DyingDieAt:
		return fmt.Errorf("a scar check at %d would never come, since the dying are dead at %d", r.ScarCheckAt, r.DyingDieAt)
	case r.Knockout && r.BlowKillsAt == 0:
		return errors.New("a blow to 0 HP cannot both knock out and kill; switch the knockout off")
	}
	return cmp.Or(r.Healing.validate(), ValidateAfflictions(r.Afflictions))
}
