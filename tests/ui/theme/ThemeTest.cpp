#include "ui/theme/Theme.h"

#include "tests/support/TestRegistry.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"
#include "ui/theme/StatusLook.h"
#include "ui/theme/Syntax.h"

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

double contrast(Color text, Color background)
{
    const double ratio = (luminance(color(text)) + 0.05) / (luminance(color(background)) + 0.05);
    return std::max(ratio, 1 / ratio);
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
                                                {Color::Text, Color::AddedWord},
                                                {Color::Text, Color::RemovedWord}};
        for (int text = int(Color::Text); text <= int(Color::Comment); ++text) {
            for (int background = int(Color::Base); background <= int(Color::SuccessFill); ++background)
                pairs.append({Color(text), Color(background)});
        }
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance().setMode(mode);
            for (const auto &[text, background] : pairs)
                QVERIFY2(contrast(text, background) >= 4.5, qPrintable(color(text).name() + color(background).name()));
        }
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
