#include "ui/theme/Theme.h"

#include "ui/desktop/DesktopColors.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/FocusRing.h"
#include "ui/theme/Icons.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPointer>
#include <QStyleHints>
#include <QToolTip>

#include <array>

namespace sadna {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

constexpr auto tokenShades = std::to_array<Shades>({
    {0xffffff, 0x1c1d20}, // Base
    {0xf5f5f4, 0x232428}, // Panel
    {0xefefed, 0x2d2f34}, // Bubble
    {0xf8f8f7, 0x232428}, // Code
    {0xe2eafa, 0x26344e}, // Selection
    {0xf1f5fd, 0x212937}, // Fold
    {0xfffaed, 0x2c271b}, // WarningFill
    {0xfdeeed, 0x382324}, // DangerFill
    {0xe6f6ea, 0x1d3125}, // SuccessFill
    {0xc5d9fb, 0x2f4a7a}, // TextSelection
    {0xf8c4c0, 0x6e2f31}, // RemovedWord
    {0xb0e5bf, 0x25573a}, // AddedWord
    {0x1f2023, 0xe6e6e8}, // Text
    {0x64666d, 0xa2a5ad}, // Muted
    {0x215fcc, 0x82b1ff}, // Link
    {0x15753a, 0x62c985}, // Success
    {0x945800, 0xe3ad52}, // Warning
    {0xbf2f26, 0xf58a82}, // Danger
    {0x8533b0, 0xd0a0f2}, // Keyword
    {0x0b6e7a, 0x62c6d2}, // Type
    {0x2455b5, 0x8db6f7}, // Function
    {0xa8420e, 0xe9a97c}, // String
    {0x1c6f45, 0x92d0a2}, // Number
    {0x64666d, 0x9ca0a8}, // Comment
    {0x2c6bdc, 0x356fd8}, // Accent
    {0xffffff, 0xffffff}, // OnAccent
    {0xa4a5a9, 0x6a6d75}, // Disabled
    {0xe2e2e0, 0x35373d}, // Border
    {0xcbcbc9, 0x4d5058}, // ControlBorder
    {0xe9c681, 0x7a6028}, // WarningBorder
    {0xedb1ac, 0x7d403e}, // DangerBorder
});
static_assert(tokenShades.size() == std::size_t(Color::DangerBorder) + 1);

QPalette themePalette()
{
    QPalette palette(color(Color::Base), color(Color::Panel));
    const auto set = [&](Color token, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color(token));
    };
    set(Color::Base, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light});
    set(Color::Panel, {QPalette::Window, QPalette::AlternateBase});
    set(Color::Text,
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(Color::Muted, {QPalette::PlaceholderText});
    set(Color::TextSelection, {QPalette::Highlight});
    set(Color::Link, {QPalette::Link, QPalette::LinkVisited});
    set(Color::Border, {QPalette::Midlight, QPalette::Mid});
    set(Color::ControlBorder, {QPalette::Dark, QPalette::Shadow});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, color(Color::Disabled));
    return palette;
}

QFont scaled(QFont font, qreal factor)
{
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * factor);
    return font;
}

// Under a Hebrew locale, fontconfig answers "monospace" with a proportional font if only that has Hebrew letters.
QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    const QFontMetrics metrics(font);
    if (metrics.horizontalAdvance(u'i') == metrics.horizontalAdvance(u'm'))
        return font;
    const QStringList families = QFontDatabase::families(QFontDatabase::Latin);
    const auto fixed =
        std::ranges::find_if(families, [](const QString &name) { return QFontDatabase::isFixedPitch(name); });
    if (fixed != families.end())
        font.setFamilies({*fixed});
    return font;
}

QPointer<Theme> currentTheme;

} // namespace

Theme &Theme::instance()
{
    if (!currentTheme) {
        currentTheme = new Theme;
        QApplication::setStyle(new FlatStyle);
        QApplication::setWindowIcon(applicationIcon());
        installFocusRing();
        currentTheme->apply();
    }
    return *currentTheme;
}

Theme::Theme() : QObject(qApp), m_systemIsDark(QApplication::palette().window().color().lightness() < 128)
{
    connect(new DesktopColors(this), &DesktopColors::preferenceChanged, this, [this](bool dark) {
        m_systemIsDark = dark;
        apply();
    });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this](Qt::ColorScheme scheme) {
        m_systemIsDark = scheme == Qt::ColorScheme::Dark;
        apply();
    });
#endif
}

void Theme::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        apply();
}

void Theme::apply()
{
    m_dark = m_mode == Mode::System ? m_systemIsDark : m_mode == Mode::Dark;
    const QPalette palette = themePalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
    for (QWidget *widget : QApplication::allWidgets())
        widget->update();
}

QColor color(Color token)
{
    const Shades &shades = tokenShades.at(std::size_t(token));
    return {Theme::instance().isDark() ? shades.dark : shades.light};
}

QFont uiFont(QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setWeight(weight);
    return font;
}

QFont smallFont(QFont::Weight weight)
{
    return scaled(uiFont(weight), 0.92);
}

QFont proseFont()
{
    return scaled(uiFont(), 1.08);
}

QFont monoFont()
{
    static const QFont font = fixedFont();
    return scaled(font, 0.96);
}

} // namespace sadna
