package rosters

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/net/html/charset"

	"bedrest/rules/values"
)

// parseFantasyGrounds reads a campaign's db.xml, or one character who was exported from it.
func parseFantasyGrounds(data []byte) (result found, err error) {
	var root struct {
		XMLName   xml.Name
		Campaign  *element  `xml:"charsheet"`
		Character []element `xml:"character"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	decoder.CharsetReader = charset.NewReaderLabel
	if err := decoder.Decode(&root); err != nil {
		return result, fmt.Errorf("is not whole XML: %w", err)
	}
	if root.XMLName.Local != "root" {
		return result, fmt.Errorf("is XML %w; %s", errUnknownKind, knownTools)
	}
	sheets := root.Character
	if root.Campaign != nil {
		sheets = root.Campaign.Children
	}
	for i := range sheets {
		if name := sheets[i].XMLName.Local; name == "character" || strings.HasPrefix(name, "id-") {
			result.add(fantasyGrounds.read(gjson.ParseBytes(sheets[i].appendJSON(nil, mostDepth))))
		}
	}
	return result, nil
}

// mostDepth is that of the deepest figure that is read.
const mostDepth = 3

type element struct {
	XMLName  xml.Name
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// appendJSON writes an element as an object of its children, or with no children as its text.
func (e *element) appendJSON(text []byte, depth int) []byte {
	children := values.Without(e.Children, func(child element) bool { return child.XMLName.Local == "holder" || child.XMLName.Local == "public" })
	if len(children) == 0 || depth == 0 {
		return gjson.AppendJSONString(text, strings.TrimSpace(e.Text))
	}
	separator := byte('{')
	for i := range children {
		text = append(gjson.AppendJSONString(append(text, separator), children[i].XMLName.Local), ':')
		text, separator = children[i].appendJSON(text, depth-1), ','
	}
	return append(text, '}')
}
