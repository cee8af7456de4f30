package ui

var analysisScenes = []scene{
	{"analysis", missedBlock, "Why did I lose?|Back|Back|Back|middle level, row 1, column 1"},
	{"estimates", "board: 15x15\nmoves: 113 114 129", ">Review this game|More|Analyse"},
	{"analysis-boards", cubeGame, "Home|Analyse|More|Board"},
	{"set-up", cubeGame, "Home|Analyse|Set up|top level, row 1, column 1|middle level, row 2, column 2"},
	{"upright-set-up", cubeGame, "Home|Analyse|More|Board|Four in a row|Set up|column 4, row 6|column 5, row 6"},
}
