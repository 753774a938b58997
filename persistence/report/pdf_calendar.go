package report

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const datesHeight = 10

var healthShades = [...]shade{replay.NotPresent: muted, replay.Fit: green, replay.Wounded: amber, replay.BadlyHurt: red, replay.InBedOrComa: purple}

var barShades = map[prose.BarKind]shade{prose.ActivityBar: muted, prose.CareBar: accent, prose.AfflictionBar: plum, prose.BedBar: purple}

func (p *printout) x(day calendar.Day) float64 {
	return calendarLeft + (right-calendarLeft)*float64(max(p.first, min(day, p.last+1))-p.first)/float64(p.last+1-p.first)
}

// drawDates heads the calendar, once on each page.
func (p *printout) drawDates() {
	if p.hasDates {
		return
	}
	y := p.y + 4
	for day := p.first; day <= p.last; day++ {
		if start, end := p.Calendar.MonthAround(day); day == start || day == p.first {
			if title, font := p.Calendar.MonthTitle(day, p.Today), (pen{8.5, true, ink}); p.fits(title, p.x(end+1)-p.x(day), font) {
				p.write(p.x(day)+0.3, y, right-calendarLeft, title, font)
			}
		}
		date := p.Calendar.Date(day)
		if dayWidth := p.x(day+1) - p.x(day); dayWidth > 3.2 && date.Day < 100 || date.Day%2 == 0 {
			p.writeAligned(p.x(day)+dayWidth/2, y+4.2, 8, 0.5, p.Calendar.Numeral(day), pen{6.5, false, muted})
		}
	}
	p.y, p.hasDates = p.y+datesHeight, true
}

func (p *printout) drawCalendar(h *replay.History) {
	const curveHeight = 6.8
	chart, floor := h.Chart(p.first, p.last, p.Today), p.y+rowHeight-0.8
	for _, level := range chart.HPRuns {
		strength := 0.6
		if level.Health == replay.Fit {
			strength = 0.25
		}
		if height := max(0.4, curveHeight*level.Share); level.Health != replay.NotPresent {
			p.fill(p.x(level.First), floor-height, p.x(level.End)-p.x(level.First)+0.05, height, healthShades[level.Health].pale(strength))
		}
	}
	for _, mark := range chart.Marks {
		if font := (pen{7, true, green}); mark.Full {
			p.fill(p.x(mark.Day)-0.2, floor-curveHeight, 0.4, curveHeight, green)
			if p.fits("Full", right-p.x(mark.Day)-0.8, font) {
				p.write(p.x(mark.Day)+0.8, floor-2.4, right, "Full", font)
			}
		}
	}
	for _, game := range p.games {
		if game.Day <= p.last && game.Invites(h) {
			p.fill((p.x(game.Day)+p.x(game.Day+1))/2-0.15, p.y, 0.3, rowHeight, accent)
		}
	}
	bars := prose.Bars(&chart)
	for i, bar := range bars {
		if bar.Kind != prose.RestBar {
			p.drawBar(bar, bar.Uncovered(p.first, bars[i+1:]))
		}
	}
}

func (p *printout) drawBar(bar prose.Bar, uncovered replay.DayRange) {
	p.fill(p.x(bar.First), p.y+0.9, p.x(bar.End)-p.x(bar.First)-0.2, 3.4, barShades[bar.Kind])
	x, width, font := p.x(uncovered.First), p.x(uncovered.End)-p.x(uncovered.First), pen{7, true, white}
	if width <= 0 {
		return
	}
	for _, label := range []string{bar.Label, bar.Name} {
		if p.fits(label, width-1.4, font) {
			p.write(x+0.8, p.y+3.5, width, label, font)
			return
		}
	}
	p.writeAligned(x+width/2, p.y+3.5, width, 0.5, bar.Symbol, font)
	if !slices.ContainsFunc(p.keys, func(key prose.Bar) bool { return key.Name == bar.Name }) {
		p.keys = append(p.keys, bar)
	}
}

func (p *printout) drawLegend() {
	if !p.hasDates {
		return
	}
	x := left
	key := func(label, symbol string, color shade) {
		p.fill(x, bottom+3.2, 3.2, 3.2, color)
		p.writeAligned(x+1.6, bottom+5.7, 3.2, 0.5, symbol, pen{7, true, white})
		x = p.write(x+4.4, bottom+5.8, 30, label, pen{8, false, muted}) + 5
	}
	key("Bloodied", "", red.pale(0.6))
	key("Wounded", "", amber.pale(0.6))
	key("Fit", "", green.pale(0.25))
	if len(p.games) > 0 {
		p.fill(x, bottom+3.2, 0.3, 3.2, accent)
		x = p.write(x+1.6, bottom+5.8, 30, "Next game", pen{8, false, muted}) + 5
	}
	for _, bar := range p.keys {
		key(bar.Name, bar.Symbol, barShades[bar.Kind])
	}
}
