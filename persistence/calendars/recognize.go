package calendars

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"bedrest/persistence/safefile"
)

// Tools lists the tools whose calendars are read.
const Tools = "Fantasy-Calendar, Simple Calendar, Calendarium, Calendaria, Seasons & Stars, Foundry VTT or donjon"

var errUnknownFormat = errors.New("this is not a calendar from " + Tools)

// reader reads one calendar. Its draft has the format's name even when it fails.
type reader func(data []byte) (*draft, error)

// marks holds the keys that tell the formats apart.
type marks struct {
	StaticData json.RawMessage `json:"static_data"`
	YearLength json.RawMessage `json:"year_len"`

	Static, Calendar, Calendars, ExportVersion, Notes json.RawMessage
	Years, Days, Months                               json.RawMessage
	Translations, Intercalary, BaseCalendar           json.RawMessage
}

// Recognizes reports whether JSON looks like a calendar from one of the Tools. It may still be one that Parse refuses.
func Recognizes(data []byte) bool {
	_, _, err := recognize(data)
	return err == nil
}

// recognize returns a file's reader, and the calendars in the file.
func recognize(data []byte) (reader, []json.RawMessage, error) {
	if len(data) > maxCalendarMegabytes<<20 {
		return nil, nil, fmt.Errorf("the calendar is too large; the limit is %d MB", maxCalendarMegabytes)
	}
	data, err := safefile.DecodeText(data)
	if err != nil {
		return nil, nil, err
	}
	data = bytes.TrimSpace(data)
	if isList(data) {
		return recognizeList(data, readCalendarium, false)
	}
	if !isObject(data) {
		return nil, nil, errUnknownFormat
	}
	var file marks
	if err := decode(data, &file); err != nil {
		return nil, nil, err
	}
	one := []json.RawMessage{data}
	simple := func(part []byte) (*draft, error) { return readSimpleCalendar(part, file.Notes) }
	switch {
	case isObject(file.StaticData):
		return readFantasyCalendar, one, nil
	case file.YearLength != nil:
		return readDonjon, one, nil
	case isObject(file.Static):
		return readCalendarium, one, nil
	case isObject(file.Days) && (isObject(file.Months) || isObject(file.Years)):
		return readFoundry, one, nil
	case isList(file.Months) && (isObject(file.Translations) || isList(file.Intercalary)), file.BaseCalendar != nil:
		return readSeasonsAndStars, one, nil
	case hasMonths(file.Calendar):
		return simple, []json.RawMessage{file.Calendar}, nil
	case isList(file.Calendars) && file.ExportVersion != nil:
		return recognizeList(file.Calendars, simple, true)
	case isList(file.Calendars):
		return recognizeList(file.Calendars, readCalendarium, true)
	}
	return nil, nil, errUnknownFormat
}

// recognizeList splits a list that has a calendar in it. An empty one counts only if the file calls it `calendars`.
func recognizeList(data []byte, read reader, mayBeEmpty bool) (reader, []json.RawMessage, error) {
	var parts []json.RawMessage
	if err := decode(data, &parts); err != nil {
		return nil, nil, err
	}
	if len(parts) == 0 && mayBeEmpty || slices.ContainsFunc(parts, hasMonths) {
		return read, parts, nil
	}
	return nil, nil, errUnknownFormat
}

// hasMonths reports whether a value has months where Simple Calendar or Calendarium keeps them.
func hasMonths(data json.RawMessage) bool {
	var keys struct{ Months, Static json.RawMessage }
	return isObject(data) && decode(data, &keys) == nil && (isList(keys.Months) || isObject(keys.Static))
}

func isObject(data []byte) bool { return bytes.HasPrefix(data, []byte("{")) }
func isList(data []byte) bool   { return bytes.HasPrefix(data, []byte("[")) }
