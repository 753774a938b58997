// Package assets embeds the icon, the PDF's fonts, the built-in calendars and the sample campaign.
package assets

import "embed"

var (
	// Icon is icon.svg, drawn at 256 pixels.
	//go:embed icon.png
	Icon []byte

	// RegularFont is Noto Sans, the window's typeface, under the licence in fonts/LICENSE.txt.
	//go:embed fonts/NotoSans-Regular.ttf
	RegularFont []byte

	// BoldFont goes with RegularFont.
	//go:embed fonts/NotoSans-Bold.ttf
	BoldFont []byte

	// Calendars holds calendars/NAME.json for each built-in calendar.
	//go:embed calendars
	Calendars embed.FS

	// SampleRoster has dates relative to the sample campaign's today.
	//go:embed sample/roster.csv
	SampleRoster []byte

	// SampleJournal goes with SampleRoster.
	//go:embed sample/journal.csv
	SampleJournal []byte
)
