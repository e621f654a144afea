; Installs for the current user, with no administrator. make_installer.cmake defines VERSION, OUTPUT,
; FILES (what is installed) and PARTS (the icon, edit_path.exe and removals.nsh).
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sokoscope"
!define WORKBENCH "$INSTDIR\sokoscope-gui.exe"

Name "Sokoscope"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sokoscope"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Sokoscope ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Sokoscope"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Sokoscope installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${PARTS}/sokoscope.ico"
!define MUI_UNICON "${PARTS}/sokoscope.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${WORKBENCH}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Sokoscope will be removed. Your records, settings and own levels stay."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ForEachFileType ACTION
  !insertmacro ${ACTION} .way Sokoscope.Replay "Sokoban replay"
  !insertmacro ${ACTION} .xsb Sokoscope.Levels "Sokoban levels"
  !insertmacro ${ACTION} .sok Sokoscope.Levels "Sokoban levels"
  !insertmacro ${ACTION} .slc Sokoscope.Levels "Sokoban levels"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; An extension that another program opens stays with it, and gets Sokoscope under "Open with".
!macro AddFileType EXTENSION TYPE TITLE
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" '"${WORKBENCH}",0'
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${WORKBENCH}" "%1"'
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ReadRegStr $1 HKLM "${CLASSES}\${EXTENSION}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${TYPE}"
  ${EndIf}
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}" ""
!macroend

!macro RemoveFileType EXTENSION TYPE TITLE
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro EditPath VERB
  InitPluginsDir
  File "/oname=$PLUGINSDIR\edit_path.exe" "${PARTS}/edit_path.exe"
  nsExec::Exec '"$PLUGINSDIR\edit_path.exe" ${VERB} "$INSTDIR"'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_ICONEXCLAMATION "PATH could not be changed." /SD IDOK
    SetErrorLevel 1
  ${EndIf}
!macroend

; A program that is running can be neither replaced nor removed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close ${PROGRAM} to go on." /SD IDCANCEL IDRETRY`
      Abort "${PROGRAM} is running."
    ${EndIf}
  ${Loop}
!macroend

Section "The workbench and the command line"
  SectionIn RO
  !insertmacro WaitUntilClosed sokoscope-gui.exe
  !insertmacro WaitUntilClosed sokoscope.exe
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Sokoscope"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WORKBENCH}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section "An entry in the Start menu"
  SetOutPath "$DOCUMENTS" ; where the shortcut starts
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut "$SMPROGRAMS\Sokoscope.lnk" "${WORKBENCH}"
SectionEnd

Section "Open .way, .xsb, .sok and .slc files"
  !insertmacro ForEachFileType AddFileType
SectionEnd

Section /o "Add the command line to PATH" PathSection
  !insertmacro EditPath add
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/PATH" $1
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${PathSection}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed sokoscope-gui.exe
  !insertmacro WaitUntilClosed sokoscope.exe
  !insertmacro EditPath remove
  !insertmacro ForEachFileType RemoveFileType
  Delete "$SMPROGRAMS\Sokoscope.lnk"
  !include "${PARTS}/removals.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
