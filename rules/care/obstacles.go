package care

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Cause is a kind of obstacle.
type Cause uint8

// The causes.
const (
	// StillInBed: the character is in bed until Until.
	StillInBed Cause = iota
	// Afflicted: an affliction keeps the character in bed, unfit or short of HP.
	Afflicted
	// OutOfReach: the character is hurt, and away or under the magic cap whenever a cure could be given.
	OutOfReach
	// CannotCast: a healer is dead, in bed, away or in a scheduled rest throughout.
	CannotCast
	// TooLittle: the party is short by HP after rest alone, which is more than the allowed sources give in time.
	TooLittle
)

// Obstacle is one thing that keeps a party from being fit on a day.
type Obstacle struct {
	Cause Cause
	Who   *replay.History
	// State is the character on that day.
	State replay.State
	Until calendar.Day
	HP    int
}

func (w *ward) obstacles(day calendar.Day) []Obstacle {
	var found, healers []Obstacle
	short := 0
	for _, p := range w.patients {
		reachable, casts := false, false
		end := p.play(day, 0, nil, func(offset int, s *replay.State) {
			_, capped := s.MagicCap()
			reachable = reachable || w.treatable(s) && s.Curable() > 0 && !capped
			casts = casts || p.offers != nil && w.casts(s) && len(p.offers[offset]) > 0
		})
		if a, dies := p.Succumbs(w.today); dies && a.Deadline <= day {
			found = append(found, Obstacle{Cause: Afflicted, Who: p.History, State: p.On(a.Deadline - 1)})
			continue
		}
		switch o := (Obstacle{Who: p.History, State: end, HP: w.short(&end)}); {
		case o.HP > 0 && end.Ill != journal.Effects{}:
			o.Cause = Afflicted
			found = append(found, o)
		case o.HP > 0 && (end.Condition == journal.Bedridden || end.Condition == journal.Coma):
			o.Cause, o.Until = StillInBed, p.Forecast(day).UpOn
			found = append(found, o)
		case o.HP > 0 && !reachable:
			o.Cause = OutOfReach
			found = append(found, o)
		default:
			short += o.HP
		}
		if p.offers != nil && !casts {
			healers = append(healers, Obstacle{Cause: CannotCast, Who: p.History, State: end})
		}
	}
	if len(found) == 0 {
		return append([]Obstacle{{Cause: TooLittle, HP: short}}, healers...)
	}
	return found
}
