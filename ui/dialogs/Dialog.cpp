#include "ui/dialogs/Dialog.h"

#include "ui/access/FocusOrder.h"
#include "ui/theme/TextDirection.h"

#include <QMessageBox>
#include <QPushButton>

namespace sadna {

void Dialog::reject()
{
    if (hasUnsavedChanges())
        confirm(tr("Your changes are not saved."), tr("Discard them"), [this] { discard(); });
    else
        discard();
}

void Dialog::discard()
{
    QDialog::reject();
}

void Dialog::confirm(const QString &text, const QString &button, const std::function<void()> &work)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, windowTitle(), withLatinIsolated(text), QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *yes = box->addButton(button, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(yes, &QPushButton::clicked, this, work, Qt::QueuedConnection);
    box->open();
}

bool Dialog::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

} // namespace sadna
