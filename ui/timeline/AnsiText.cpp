#include "ui/timeline/AnsiText.h"

#include "agentlib/core/Text.h"

#include <QRegularExpression>

#include <array>

namespace sadna {
namespace {

// Black, red, green, yellow, blue, magenta, cyan, white.
constexpr std::array basicColors = {Color::Muted, Color::Danger,  Color::Success, Color::Warning,
                                    Color::Link,  Color::Keyword, Color::Type,    Color::Text};

Color nearestToken(int red, int green, int blue)
{
    const QColor shade(std::clamp(red, 0, 255), std::clamp(green, 0, 255), std::clamp(blue, 0, 255));
    if (shade.hsvSaturation() < 60)
        return Color::Muted;
    constexpr std::array byHue = {Color::Danger, Color::Warning, Color::Success,
                                  Color::Type,   Color::Link,    Color::Keyword};
    return byHue.at((shade.hsvHue() + 30) / 60 % 6);
}

// Takes "5;INDEX" or "2;RED;GREEN;BLUE" off the codes.
Color takeExtendedColor(QList<int> &codes)
{
    const auto take = [&] { return codes.isEmpty() ? 0 : codes.takeFirst(); };
    if (take() == 2) {
        const int red = take();
        const int green = take();
        return nearestToken(red, green, take());
    }
    const int index = take();
    if (index < 16)
        return basicColors.at(index % 8);
    const int cube = index - 16;
    return cube < 216 ? nearestToken(cube / 36 * 51, cube / 6 % 6 * 51, cube % 6 * 51) : Color::Muted;
}

Color fillFor(Color token)
{
    switch (token) {
    case Color::Danger:
        return Color::DangerFill;
    case Color::Success:
        return Color::SuccessFill;
    case Color::Warning:
        return Color::WarningFill;
    default:
        return Color::Selection;
    }
}

void applyCodes(TextLook &look, QList<int> codes)
{
    while (!codes.isEmpty()) {
        const int code = codes.takeFirst();
        const int tens = code / 10;
        const int digit = code % 10;
        if (code == 0)
            look = {};
        else if (code == 1 || code == 22)
            look.bold = code == 1;
        else if (code == 3 || code == 23)
            look.italic = code == 3;
        else if (code == 4 || code == 24)
            look.underline = code == 4;
        else if (code == 39)
            look.color = Color::Text;
        else if (code == 49)
            look.fill.reset();
        else if (code == 38 || ((tens == 3 || tens == 9) && digit < 8))
            look.color = code == 38 ? takeExtendedColor(codes) : basicColors.at(digit);
        else if (code == 48 || ((tens == 4 || tens == 10) && digit < 8))
            look.fill = fillFor(code == 48 ? takeExtendedColor(codes) : basicColors.at(digit));
    }
}

} // namespace

StyledText fromAnsi(const QString &text)
{
    static const QRegularExpression colorSequence(QStringLiteral(R"(\x1b\[([0-9;]*)m)"));
    StyledText runs;
    TextLook look;
    qsizetype done = 0;
    const auto addUpTo = [&](qsizetype end) {
        if (const QString plain = stripAnsi(text.mid(done, end - done)); !plain.isEmpty())
            runs.append({plain, look});
    };
    for (const QRegularExpressionMatch &match : colorSequence.globalMatch(text)) {
        addUpTo(match.capturedStart());
        done = match.capturedEnd();
        QList<int> codes;
        for (const QStringView code : match.capturedView(1).tokenize(u';'))
            codes.append(code.toInt());
        applyCodes(look, codes);
    }
    addUpTo(text.size());
    return runs;
}

} // namespace sadna
