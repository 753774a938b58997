package report

import (
	"fmt"
	"io"
	"strconv"

	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// The page is A4 landscape, with margins that also fit US Letter.
const (
	left, right, bottom = 14.0, 275.0, 196.0
	rosterRight         = 134.0
	calendarLeft        = 138.0
	rowHeight           = 12.4
	lineHeight          = 5.0
)

// printout is a handout on paper: the next game, then each party's roster beside the recovery calendar.
type printout struct {
	*paper
	*Handout
	first, last calendar.Day
	// y is how far down the page is filled.
	y float64
	// hasDates holds once the page has its calendar's dates, and keys holds the symbols that its legend needs.
	hasDates bool
	keys     []prose.Bar
}

// PDF prints the handout. Its warnings name any letters that it could not.
func (h *Handout) PDF(w io.Writer) (warnings []string, err error) {
	const mostDays = 8 * ruleset.WeekDays
	p := printout{Handout: h, first: h.Today, last: h.Today + 4*ruleset.WeekDays}
	if p.paper, err = newPaper(); err != nil {
		return nil, err
	}
	for _, party := range p.parties {
		for _, m := range party.members {
			if m.FullOn != calendar.Never {
				p.last = min(h.Today+mostDays-1, max(p.last, m.FullOn+2))
			}
		}
	}
	p.SetTitle(p.title, true)
	p.startPage()
	p.writeLines(p.turnout)
	for i := range p.parties {
		p.drawParty(&p.parties[i])
	}
	p.writeLines(p.private)
	p.drawLegend()
	if len(p.missing) > 0 {
		warnings = []string{fmt.Sprintf("The PDF's typeface covers Latin, Greek and Cyrillic. It prints ? for: %.20s", string(p.missing))}
	}
	return warnings, p.Output(w)
}

func (p *printout) startPage() {
	p.AddPage()
	p.write(left, 17, right-left, p.title, pen{15, true, ink})
	p.writeAligned(right, bottom+5.8, 20, 1, "Page "+strconv.Itoa(p.PageNo()), pen{8, false, muted})
	p.y, p.hasDates, p.keys = 19, false, nil
}

// makeRoom turns the page unless it has a height left.
func (p *printout) makeRoom(height float64) {
	if p.y+height > bottom {
		p.drawLegend()
		p.startPage()
	}
}

func (p *printout) writeLines(lines []Line) {
	for _, line := range lines {
		lead, plain := pen{9.5, true, ink}, pen{9.5, false, ink}
		if line.Rest == "" {
			p.makeRoom(3 * lineHeight)
			p.y, lead = p.y+3, pen{11.5, true, accent}
		}
		p.makeRoom(lineHeight)
		x := p.write(left, p.y+4, (right-left)/2, line.Lead, lead)
		for _, text := range p.wrap(line.Rest, x-left, right-left, plain) {
			p.makeRoom(lineHeight)
			p.write(x, p.y+4, right-x+1, text, plain)
			x, p.y = left, p.y+lineHeight
		}
	}
}

func (p *printout) drawParty(party *partyNews) {
	const headingHeight = 7.5
	p.makeRoom(datesHeight + headingHeight + rowHeight + 2)
	p.y += 2
	p.drawDates()
	p.fill(left, p.y, right-left, headingHeight-0.5, rule.pale(0.4))
	end := p.write(left+1.5, p.y+4.9, rosterRight-left, p.heading(party), pen{11, true, ink})
	p.write(end+3, p.y+4.9, right-end-4, party.fitness, pen{9, false, muted})
	p.y += headingHeight
	for i := range party.members {
		p.makeRoom(rowHeight)
		p.drawDates()
		p.drawRoster(&party.members[i])
		p.drawCalendar(party.members[i].who)
		p.y += rowHeight
		p.fill(left, p.y-0.1, right-left, 0.2, rule)
	}
	p.writeLines(party.care)
}

func (p *printout) drawRoster(m *member) {
	start := p.writeAligned(rosterRight, p.y+5.2, 30, 1, prose.Vitals(&m.State), pen{10, true, ink})
	end := p.write(left, p.y+5.2, start-left-3, m.who.Name, pen{10.5, true, ink})
	p.write(end+2, p.y+5.2, start-end-4, prose.Introduction(m.who, &m.State), pen{8, false, muted})
	end = p.write(left, p.y+9.9, rosterRight-left, p.Status(m.who, &m.State), pen{8, true, healthShades[m.Health()]})
	outlook := p.Prospects(m.who, &m.Forecast)
	if !p.fits(outlook, rosterRight-end-2, pen{8, false, muted}) {
		outlook = p.Outlook(&m.Forecast)[0]
	}
	p.writeAligned(rosterRight, p.y+9.9, rosterRight-end-2, 1, outlook, pen{8, false, muted})
}
