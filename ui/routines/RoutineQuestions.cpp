#include "ui/routines/RoutineQuestions.h"

#include "agentlib/core/Text.h"
#include "ui/dialogs/Dialog.h"
#include "ui/dialogs/Parts.h"

#include <QDialogButtonBox>

namespace sadna {
namespace {

// Cancel is the default, so that a stray Return approves and runs nothing.
QDialog *makeRoutineQuestion(const QString &title, const QString &text, const QList<QWidget *> &content,
                             const QString &button, const std::function<void()> &agreed)
{
    auto *dialog = new Dialog;
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(480);
    auto *column = new QVBoxLayout(dialog);
    auto *label = new PlainLabel(text);
    label->setWordWrap(true);
    column->addWidget(label);
    for (QWidget *widget : content)
        column->addWidget(widget);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(button, QDialogButtonBox::AcceptRole)->setObjectName("agree");
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, agreed);
    return dialog;
}

} // namespace

QDialog *askForVariables(const QStringList &names, const std::function<void(const automation::Variables &)> &agreed)
{
    QList<QWidget *> content;
    QMap<QString, QPlainTextEdit *> inputs;
    for (const QString &name : names) {
        auto *input = new QPlainTextEdit;
        input->setObjectName("variable/"_L1 + name);
        input->setAccessibleName(name);
        input->setTabChangesFocus(true);
        inputs.insert(name, input);
        content += {new PlainLabel(name, Color::Muted), input};
    }
    return makeRoutineQuestion(Tr::tr("Run the routine"), Tr::tr("It needs these values for each run."), content,
                               Tr::tr("&Run"), [inputs, agreed] {
                                   automation::Variables variables;
                                   for (const auto &[name, input] : inputs.asKeyValueRange())
                                       variables.insert(name, input->toPlainText());
                                   agreed(variables);
                               });
}

QDialog *askForApproval(const automation::RoutineContent &content, const std::function<void()> &agreed)
{
    QPlainTextEdit *source = makeCodeBox(u"approvedSource"_s, Tr::tr("The routine's file"));
    source->setReadOnly(true);
    source->setPlainText(revealInvisible(content.text));
    QDialog *dialog = makeRoutineQuestion(Tr::tr("Approve this routine?"),
                                          content.file.path + "\n\n"_L1 + automation::whatApprovalAllows(), {source},
                                          Tr::tr("&Approve exactly this content"), agreed);
    dialog->resize(760, 600);
    return dialog;
}

} // namespace sadna
