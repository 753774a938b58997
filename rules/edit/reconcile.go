package edit

import (
	"cmp"
	"errors"
	"fmt"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Sheet is how a character stands today by another record, such as an online table's. What it does not say is blank.
type Sheet struct {
	// Class holds the classes' names, with or without levels, and Levels one level or one for each class.
	Class     string
	Levels    []int
	HP, MaxHP values.Optional
	Con, Wis  int
}

// Reconcile returns today's entries that bring a character into line with a sheet, or says why none can.
// Lower HP is a wound. Higher HP is a cure, or a correction where no cure would give it.
func Reconcile(c *rules.Campaign, h *replay.History, sheet Sheet) ([]journal.Entry, error) {
	state := h.On(c.Today)
	switch {
	case state.Condition == journal.Absent:
		return nil, errors.New("has yet to join")
	case state.Condition == journal.Dead && sheet.HP.Or(0) > 0:
		return nil, errors.New("is dead here; raise them first")
	case state.Condition == journal.Dead:
		return nil, nil
	}
	now := h.AsOn(c.Today)
	edited := now
	classes, err := sheet.classes(state.Classes)
	if err != nil {
		return nil, err
	}
	edited.SetClasses(classes)
	edited.MaxHP, edited.Con, edited.Wis = sheet.MaxHP.Or(now.MaxHP), cmp.Or(sheet.Con, now.Con), cmp.Or(sheet.Wis, now.Wis)
	entries := datedChanges(&now, &edited, c.Today)
	for _, e := range entries {
		state.Apply(&e)
	}
	hp := min(sheet.HP.Or(state.HP), state.MaxHP)
	switch {
	case hp == state.HP:
		return entries, nil
	case hp < state.HP || hp <= 0:
		return append(entries, journal.NewEntry(c.Today, h.ID, journal.SetHP).WithAmount(hp)), nil
	case !state.Condition.Conscious():
		return nil, errors.New("is down here; see to that first")
	}
	cure := journal.NewEntry(c.Today, h.ID, journal.Cure).WithAmount(hp - state.HP)
	state.Apply(&cure)
	if state.HP != hp {
		return append(entries, journal.NewEntry(c.Today, h.ID, journal.Correct).WithAmount(hp)), nil
	}
	return append(entries, cure), nil
}

func (s *Sheet) classes(now journal.Classes) (classes journal.Classes, err error) {
	switch {
	case len(s.Levels) == 0 && s.Class == "":
		return now, nil
	case len(s.Levels) == 0:
		classes = now.Become(s.Class)
	default:
		classes, err = journal.ParseClasses(cmp.Or(s.Class, now.Names()), s.Levels)
	}
	if err != nil {
		return nil, fmt.Errorf("has other classes here: %w", err)
	}
	sameNames := journal.SameName(classes.Names(), now.Names())
	switch {
	case sameNames && journal.SameName(classes.String(), now.String()):
		return now, nil
	case !sameNames || len(s.Levels) != 1 || !now.LevelsDiffer() || classes.LevelsDiffer():
		return classes, nil
	case s.Levels[0] == now.Level():
		return now, nil
	}
	return nil, fmt.Errorf("is %s here, and one level does not say which class rose", now)
}
