package theme

import "tictactoe3d/ui/internal/paint"

var light = Palette{
	Page:     paint.RGB(0xF2F1F9),
	Card:     White,
	Edge:     paint.RGB(0xDEDCEC),
	Ink:      paint.RGB(0x1A1930),
	Muted:    paint.RGB(0x5D5C76),
	Warning:  Bad,
	Accent:   paint.RGB(0x4A43D6),
	OnAccent: White,
	Soft:     paint.RGB(0xE5E3FC),
	OnSoft:   paint.RGB(0x3D36BE),
	Focus:    paint.RGB(0x1A1930),
	Wood:     maple,
	Frame:    cobalt,
	Markers:  markersOnLight,
	Levels: levelTints{
		faces:   paleHues,
		deeps:   deepHues,
		glasses: vividHues,
		labels:  deepHues,
	}.byLevel(),
}

var dark = Palette{
	Dark:      true,
	DarkBoard: true,
	Page:      paint.RGB(0x121226),
	Card:      paint.RGB(0x20203C),
	Edge:      paint.RGB(0x353558),
	Ink:       paint.RGB(0xF3F2FA),
	Muted:     paint.RGB(0xADACC8),
	Warning:   paint.RGB(0xFF9C94),
	Accent:    paint.RGB(0xA29DFF),
	OnAccent:  paint.RGB(0x15133A),
	Soft:      paint.RGB(0x332F66),
	OnSoft:    paint.RGB(0xD3D0FF),
	Focus:     White,
	Wood:      walnut,
	Frame:     midnight,
	Markers:   markersOnDark,
	Levels: levelTints{
		faces:   hues{0x233F6E, 0x1C4E40, 0x57401E, 0x41326F, 0x5E2B47},
		deeps:   lightHues,
		glasses: lightHues,
		labels:  lightHues,
	}.byLevel(),
}

var highContrast = Palette{
	Dark:     true,
	Outlines: true,
	Page:     paint.RGB(0x000000),
	Card:     paint.RGB(0x000000),
	Edge:     White,
	Ink:      White,
	Muted:    White,
	Warning:  paint.RGB(0xFFE600),
	Accent:   paint.RGB(0xFFE600),
	OnAccent: paint.RGB(0x000000),
	Soft:     paint.RGB(0x2B2700),
	OnSoft:   paint.RGB(0xFFE600),
	Focus:    paint.RGB(0x00C8FF),
	Wood:     birch,
	Frame:    ultramarine,
	Markers:  markersOnLight,
	Levels: levelTints{
		faces:   hues{0xE4EFFF, 0xE2FBEA, 0xFFF3D9, 0xF2E8FF, 0xFFE8EF},
		deeps:   deepHues,
		glasses: lightHues,
		labels:  paleHues,
	}.byLevel(),
}

var garden = Palette{
	Garden:   true,
	Page:     paint.RGB(0xFBF5E3),
	Card:     paint.RGB(0xFFFDF5),
	Edge:     paint.RGB(0xCDBF98),
	Ink:      paint.RGB(0x1F2A17),
	Muted:    paint.RGB(0x2F4228),
	Warning:  paint.RGB(0x7A1015),
	Accent:   paint.RGB(0x2C6A2F),
	OnAccent: White,
	Soft:     paint.RGB(0xE0EDCB),
	OnSoft:   paint.RGB(0x1F5222),
	Focus:    paint.RGB(0x1F2A17),
	Wood:     maple,
	Frame:    moss,
	Markers:  markersOnLight,
	Levels: levelTints{
		faces:   hues{0xDAE8F0, 0xDDECC0, 0xF7E1B5, 0xEBDAE8, 0xF8DCCB},
		deeps:   deepHues,
		glasses: deepHues,
		labels:  hues{0x153A68, 0x124224, 0x4F3200, 0x452572, 0x6B1937},
	}.byLevel(),
}

var (
	maple = Wood{
		Light: paint.RGB(0xF3DBA6),
		Shade: paint.RGB(0xE8C78A),
		Side:  paint.RGB(0xB98D4C),
		Line:  paint.RGB(0x82602E),
		Label: paint.RGB(0x594016),
	}
	birch = Wood{
		Light: paint.RGB(0xFFF3D6),
		Shade: paint.RGB(0xFBEAC2),
		Side:  paint.RGB(0xB98D4C),
		Line:  Black,
		Label: Black,
	}
	walnut = Wood{
		Light: paint.RGB(0x4E3823),
		Shade: paint.RGB(0x3F2C1B),
		Side:  paint.RGB(0x281B10),
		Line:  paint.RGB(0xAE8D60),
		Label: paint.RGB(0xE6CFA6),
	}
)

var (
	cobalt = Frame{
		Light: paint.RGB(0x4C86EE),
		Shade: paint.RGB(0x2F5FD0),
		Base:  paint.RGB(0x21429B),
		Hole:  paint.RGB(0xEEF3FE),
		Label: White,
	}
	midnight = Frame{
		Light: paint.RGB(0x3F66C4),
		Shade: paint.RGB(0x2B4796),
		Base:  paint.RGB(0x1E3170),
		Hole:  paint.RGB(0x14152C),
		Label: White,
	}
	ultramarine = Frame{
		Light: paint.RGB(0x1F55F0),
		Shade: paint.RGB(0x1F55F0),
		Base:  paint.RGB(0x1F55F0),
		Hole:  paint.RGB(0xFFFFFF),
		Label: White,
	}
	moss = Frame{
		Light: paint.RGB(0x3F8F5B),
		Shade: paint.RGB(0x286B43),
		Base:  paint.RGB(0x6B4423),
		Hole:  paint.RGB(0xFBF5E3),
		Label: White,
	}
)

// The markers suit the squares and the wood that they lie on, which may be light even where the page is dark.
var (
	markersOnLight = Markers{
		Good:    Good,
		Bad:     Bad,
		Neutral: Neutral,
		Hint:    Violet,
		Last:    paint.RGB(0x4A43D6),
		Chosen:  Black,
		Danger:  Red,
		Won:     Gold,
		WonRim:  GoldRim,
	}
	markersOnDark = Markers{
		Good:    paint.RGB(0x9CF2BC),
		Bad:     paint.RGB(0xFFC4BD),
		Neutral: paint.RGB(0xDCDCEA),
		Hint:    paint.RGB(0xE2C8FF),
		Last:    paint.RGB(0xC9C6FF),
		Chosen:  White,
		Danger:  paint.RGB(0xFF8A80),
		Won:     paint.RGB(0x8F6608),
		WonRim:  paint.RGB(0xFFC933),
	}
)

// hues holds a colour for each level, written 0xRRGGBB: a blue, a green, an amber, a violet and a pink.
type hues [maxLevels]uint32

var (
	paleHues  = hues{0xD2E3FC, 0xCDEEDB, 0xFCE3BC, 0xE6DAF9, 0xFBD9E3}
	lightHues = hues{0x93BBFA, 0x7FD8A8, 0xF3C173, 0xC8AEF7, 0xF6A5BE}
	vividHues = hues{0x3B7BDD, 0x24945A, 0xBD7410, 0x8A5CD6, 0xD2497C}
	deepHues  = hues{0x1F5FC0, 0x17713F, 0x915500, 0x6F3FBA, 0xAC2A5B}
)

// levelTints gives each field of Tint for all the levels at once.
type levelTints struct {
	faces, deeps, glasses, labels hues
}

func (t levelTints) byLevel() [maxLevels]Tint {
	var tints [maxLevels]Tint
	for level := range tints {
		tints[level] = Tint{
			Face:  paint.RGB(t.faces[level]),
			Deep:  paint.RGB(t.deeps[level]),
			Glass: paint.RGB(t.glasses[level]),
			Label: paint.RGB(t.labels[level]),
		}
	}
	return tints
}
