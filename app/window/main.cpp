#include "ui/MainWindow.h"
#include "ui/shell/LanguageFeature.h"
#include "ui/shell/SingleWindow.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

using namespace sadna;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"sadna"_s);
    QApplication::setApplicationVersion(QStringLiteral(SADNA_VERSION));
    QApplication::setDesktopFileName(u"sadna"_s);
    applyChosenLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A desktop workbench for coding agents."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"DIR"_s, Tr::tr("The project folder, for a new conversation."), u"[DIR]"_s);
    const QCommandLineOption resume(u"resume"_s, Tr::tr("Open a stored conversation."), u"ID"_s);
    parser.addOption(resume);
    const bool understood = parser.parse(QApplication::arguments());
    if (!understood || parser.positionalArguments().size() > 1) {
        QTextStream(stderr) << (understood ? Tr::tr("Name one folder at most.") : parser.errorText()) << '\n';
        return 2;
    }
    parser.process(application);

    const StartOptions options{.folder = parser.positionalArguments().value(0), .resumeId = parser.value(resume)};
    SingleWindow single;
    if (single.handOver(options))
        return 0;

    Theme::instance();
    QApplication::setCursorFlashTime(0); // a blinking text cursor would wake the idle window twice a second
    MainWindow window(options);
    QObject::connect(&single, &SingleWindow::requested, &window, &MainWindow::takeOver);
    window.show();
    return QApplication::exec();
}
