// The least that a Qt window with a code view costs. StartBenchmark measures Sadna against it.
#include <Qsci/qsciscintilla.h>

#include <QApplication>
#include <QMainWindow>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *editor = new QsciScintilla;
    editor->setText(QStringLiteral("int main() {}\n"));
    window.setCentralWidget(editor);
    window.resize(1440, 880);
    window.show();
    return QApplication::exec();
}
