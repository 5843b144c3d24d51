#include "tests/ui/conversations/Dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>

namespace sadna::test {

void pickPath(const WindowFixture &fixture, const QString &path)
{
    const QPointer<QDialog> dialog = fixture.find<QFileDialog>();
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    dialog->accept();
    eventually([&] { return !dialog; });
}

QString takeMessage(const WindowFixture &fixture)
{
    const QPointer<QMessageBox> box = fixture.find<QMessageBox>();
    QString text = box->text();
    box->reject();
    eventually([&] { return !box; });
    return text;
}

} // namespace sadna::test
