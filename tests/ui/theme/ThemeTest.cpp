#include "ui/theme/Theme.h"

#include "tests/support/TestRegistry.h"
#include "ui/theme/FieldBorder.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"
#include "ui/theme/StatusLook.h"
#include "ui/theme/Syntax.h"
#include "ui/timeline/AnsiText.h"

#include <QApplication>
#include <QDir>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QtConcurrent/QtConcurrentMap>

#include <cmath>

using namespace sadna;

namespace {

double luminance(const QColor &shade)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(shade.redF()) + 0.7152 * linear(shade.greenF()) + 0.0722 * linear(shade.blueF());
}

double contrast(const QColor &text, const QColor &background)
{
    const double ratio = (luminance(text) + 0.05) / (luminance(background) + 0.05);
    return std::max(ratio, 1 / ratio);
}

// The pairs that fall short in either theme.
QStringList faintPairs(const QList<std::pair<Color, Color>> &pairs, double least)
{
    QStringList faint;
    for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
        Theme::instance().setMode(mode);
        for (const auto &[front, back] : pairs) {
            if (contrast(color(front), color(back)) < least)
                faint.append(color(front).name() + " on " + color(back).name());
        }
    }
    return faint;
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { Theme::instance().setMode(Theme::Mode::System); }

    void textMeetsWcagAaOnEveryBackground()
    {
        QList<std::pair<Color, Color>> pairs = {{Color::OnAccent, Color::Accent},
                                                {Color::Text, Color::TextSelection},
                                                {Color::Text, Color::WarningBorder},
                                                {Color::Text, Color::AddedWord},
                                                {Color::Text, Color::RemovedWord}};
        for (int text = int(Color::Text); text <= int(Color::Comment); ++text) {
            for (int background = int(Color::Base); background <= int(Color::SuccessFill); ++background)
                pairs.append({Color(text), Color(background)});
        }
        QCOMPARE(faintPairs(pairs, 4.5), QStringList());
    }

    void everyAnsiColourIsReadableOnEveryOther()
    {
        QList<std::pair<Color, Color>> pairs;
        for (int text = 0; text < 256; ++text) {
            for (int fill = 0; fill < 16; ++fill) {
                const TextLook look = fromAnsi(u"\x1b[38;5;%1;48;5;%2mx"_s.arg(text).arg(fill)).first().look;
                pairs.append({look.color, look.fill.value_or(Color::Base)});
            }
        }
        QCOMPARE(faintPairs(pairs, 4.5), QStringList());
    }

    void qtsOwnControlsAndPlaceholdersMeetWcagAa()
    {
        using enum QPalette::ColorRole;
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance().setMode(mode);
            const QPalette palette = QApplication::palette();
            for (const auto &[text, fill] : {std::pair(PlaceholderText, Base),
                                             {Text, Base},
                                             {Text, AlternateBase},
                                             {WindowText, Window},
                                             {ButtonText, Button},
                                             {HighlightedText, Highlight},
                                             {ToolTipText, ToolTipBase},
                                             {Link, Window}})
                QVERIFY2(contrast(palette.color(text), palette.color(fill)) >= 4.5, qPrintable(QString::number(text)));
        }
    }

    void focusRingsFieldsAndTicksStandOutThreeToOne()
    {
        QList<std::pair<Color, Color>> pairs = {{Color::OnAccent, Color::Accent}};
        for (int background = int(Color::Base); background <= int(Color::SuccessFill); ++background)
            pairs.append({Color::Link, Color(background)});
        for (const Color background : {Color::Base, Color::Panel})
            pairs.append({Color::Accent, background});
        QCOMPARE(faintPairs(pairs, 3), QStringList());
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance().setMode(mode);
            QVERIFY(contrast(fieldBorder(), color(Color::Base)) >= 3 &&
                    contrast(fieldBorder(), color(Color::Panel)) >= 3);
        }
    }

    void codeIsSetInAFontOfFixedWidth()
    {
        const QFontMetrics metrics(monoFont());
        QCOMPARE(metrics.horizontalAdvance(u'i'), metrics.horizontalAdvance(u'm'));
    }

    void changingTheModeRecoloursWhatAlreadyExists()
    {
        Theme::instance().setMode(Theme::Mode::Light);
        const PlainLabel label("text", Color::Muted);
        const QIcon dot = icon("dot", Color::Danger);
        const QSignalSpy changed(&Theme::instance(), &Theme::changed);
        Theme::instance().setMode(Theme::Mode::Dark);
        QCOMPARE(changed.size(), 1);
        QVERIFY(QApplication::palette().base().color().lightness() < 64);
        QCOMPARE(label.palette().windowText().color(), color(Color::Muted));
        QCOMPARE(dot.pixmap(16).toImage().pixelColor(8, 8), color(Color::Danger));
    }

    void everyIconDrawsSomethingAtTwiceTheScale()
    {
        const QFileInfoList files = QDir(":/sadna/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            const QImage image = icon(file.baseName()).pixmap({16, 16}, 2).toImage();
            QCOMPARE(image.size(), QSize(32, 32));
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, qPrintable(file.fileName()));
        }
    }

    void everyStatusHasAShapeOfItsOwn()
    {
        QSet<QString> shapes;
        for (int status = 0; status <= int(StepStatus::Interrupted); ++status) {
            shapes.insert(statusLook(StepStatus(status)).icon);
            QVERIFY(QFile::exists(u":/sadna/icons/%1.svg"_s.arg(statusLook(StepStatus(status)).icon)));
        }
        QCOMPARE(shapes.size(), int(StepStatus::Interrupted) + 1);
    }

    void numbersAreShortAndRoundUpToTheNextUnit()
    {
        QCOMPARE((QStringList{formatDuration(9), formatDuration(1400), formatDuration(2000), formatDuration(59'990),
                              formatDuration(3'720'000)}),
                 (QStringList{"9 ms", "1.4 s", "2 s", "1 min 0 s", "1 h 2 min"}));
        QCOMPARE((QStringList{formatTokens(212), formatTokens(4120), formatTokens(128'400), formatTokens(999'900)}),
                 (QStringList{"212", "4.1k", "128k", "1M"}));
    }

    void tooltipsShowMarkupAsText()
    {
        const QString text = "<img src=x> & <b>b</b>";
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(text)).toPlainText(), text);
    }

    void otherTooltipsHaveNoMarkupForAScreenReaderToSpell()
    {
        QCOMPARE(plainToolTip("Open (Ctrl+O) & go"), "Open (Ctrl+O) & go");
        QCOMPARE(plainToolTip(u"word "_s.repeated(40)).split(u'\n').size(), 3);
    }

    void codeIsColouredByTagOrFileNameFromAnyThread()
    {
        const QStringList languages = {"python", "py", "Python", "src/phone.py"};
        const auto colour = [](const QString &language) { return highlight("if x:\r\n  y = 'a'", language); };
        const SyntaxLines expected = {{{0, 2, Color::Keyword}}, {{6, 3, Color::String}}};
        QCOMPARE(QtConcurrent::blockingMapped(languages, colour), QList<SyntaxLines>(4, expected));
        for (const char *tag : {"sh", "shell", "c++", "cpp", "js", "ts", "rust", "json", "yaml", "diff", "Makefile"})
            QVERIFY2(!highlight("x", tag).isEmpty(), tag);
        QVERIFY(highlight("if x:", "no-such-language").isEmpty());
    }
};

SADNA_TEST(ThemeTest)
#include "ThemeTest.moc"
