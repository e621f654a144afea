#include "tools/workbench/model/menus.h"

namespace sokoscope {

std::span<const Menu> all_menus() {
  using enum ActionId;
  static const std::vector<Menu> menus{
      {"File",
       {{NewPack, Open, OpenGameFolder, OpenLog, LogOptions, ReadLogAsPack, OpenLevelsFolder,
         ReadByLegend, ReadInEncoding, SpellMoves, Close},
        {Save, SaveAs, SaveGameAs, SavePackAs, SaveOneFileALevel},
        {ExportPage, ExportPicture, ExportContactSheet, ExportGif},
        {EditSettings, Quit}}},
      {"Edit",
       {{Undo, Redo, UndoPush, RedoPush},
        {Copy, CopyMoves, CopyRepro, Paste},
        {SelectAll, Cut, ClearSelection},
        {Resize, Crop, WallIn, RotateRight, RotateLeft, MirrorLeftRight, MirrorUpDown}}},
      {"Level",
       {{Restart, PreviousLevel, NextLevel, FilterLevels},
        {Hint, Solve, SolveFewestPushes, SolveFewestMoves, OptimizeMoves, OptimizePushes},
        {PlaySolution, StoreSolution, StoreBestSolutions},
        {CheckPack, CheckAllPacks, StopSolver},
        {AddLevel, DuplicateLevel, DeleteLevel, MoveLevelUp, MoveLevelDown, EditLevelTexts}}},
      {"Pack",
       {{ShowPack, ShowThumbnails},
        {EditPackTexts, RenumberLevels, KeepSortedOrder},
        {SelectAllLevels, MoveSelectionUp, MoveSelectionDown, MoveSelectionToPack,
         DeleteSelectedLevels}}},
      {"Replay",
       {{PlayOrPause, StepBack, StepForward, PreviousPush, NextPush, FirstFrame, LastFrame,
         GoToFrame, Faster, Slower},
        {AddBookmark, NextMark, PreviousMark, RunForward, RunBack},
        {GoToLosingMove, ShowWinningLine},
        {Compare, GoToDifference, AlignByPush, StopComparing}}},
      {"Debug", {{DebugGame, DebugAgain, StopDebugging}, {ShowDebugRun, SaveFaultLogs}}},
      {"View",
       {{SwitchReplay, SwitchEdit, ShowRecords},
        {ShowCoordinates, ShowDeadSquares, ShowReach, ShowVisits, ShowPushDistance, ShowFrozenBoxes,
         ShowCorrals, ShowHeatMap},
        {ZoomIn, ZoomOut, ZoomToFit},
        {LeftPanel, BottomPanel, RightPanels, BoardOnly},
        {LightTheme, Animation, Sounds},
        {Dismiss}}},
      {"Help",
       {{ShowManual, ShowKeys, ShowPalette},
        {ShowWelcome, ExamplePack, ExampleReplay, ExampleLog},
        {ShowAbout}}},
      {"Moves", {{MoveUp, MoveLeft, MoveDown, MoveRight, ContinueAfterWin}}, false},
      {"Pack view",
       {{SelectAbove, SelectBelow, SelectBefore, SelectAfter, ExtendSelectionUp,
         ExtendSelectionDown, PlaySelectedLevel}},
       false},
      {"Drawing",
       {{PaintWall, PaintFloor, PaintBox, PaintGoal, PaintPlayer, PaintBoxOnGoal, PaintPlayerOnGoal,
         Erase},
        {PencilTool, LineTool, RectangleTool, SelectTool}},
       false},
  };
  return menus;
}

}  // namespace sokoscope
