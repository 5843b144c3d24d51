// The look of the whole application: colour tokens for light and dark, fonts, and the switch between them.
#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

namespace sadna {

enum class Color {
    // Backgrounds. Every text and syntax token is readable (WCAG AA) on each of them.
    Base,      // chat, lists, inputs
    Panel,     // sidebar, pane headings, menu and status bars
    Bubble,    // prompts, inline code, a hovered row
    Code,      // code blocks
    Selection, // a selected row
    Fold,      // the "unchanged lines" band of a diff
    WarningFill,
    DangerFill,  // errors, removed lines
    SuccessFill, // added lines

    // Backgrounds for Text alone.
    TextSelection,
    RemovedWord,
    AddedWord,

    Text,
    Muted,
    Link, // also "running"
    Success,
    Warning,
    Danger,

    Keyword,
    Type,
    Function,
    String,
    Number,
    Comment,

    Accent, // a fill, under OnAccent
    OnAccent,
    Disabled,
    Border,        // dividers
    ControlBorder, // buttons, inputs, scroll handles
    WarningBorder,
    DangerBorder,
};

class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };

    // The first call gives the application its style, palette and icon. GUI thread only.
    static Theme &instance();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool isDark() const { return m_dark; }

signals:
    // Every widget is repainted anyway; listen if you keep colours.
    void changed();

private:
    Theme();
    void apply();

    Mode m_mode = Mode::System;
    bool m_systemIsDark = false;
    bool m_dark = false;
};

// In the current theme.
QColor color(Color token);

// The system font, for controls and rows.
QFont uiFont(QFont::Weight weight = QFont::Normal);
// A step smaller, for details.
QFont smallFont(QFont::Weight weight = QFont::Normal);
// A step larger, for prompts and replies.
QFont proseFont();
QFont monoFont();

} // namespace sadna
