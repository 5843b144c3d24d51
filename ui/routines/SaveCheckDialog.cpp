#include "ui/routines/SaveCheckDialog.h"

#include "agentlib/core/Async.h"
#include "agentlib/core/ConversationState.h"
#include "agentlib/policy/ResolvePath.h"
#include "ui/dialogs/Parts.h"
#include "ui/routines/YamlForm.h"
#include "ui/theme/FlatStyle.h"

#include <QDialogButtonBox>
#include <QtConcurrentRun>

namespace sadna {

SaveCheckDialog::SaveCheckDialog(automation::Recording recording, const QString &path)
    : m_recording(std::move(recording)), m_path(new QLineEdit(displayPath(path, m_recording.project))),
      m_status(makeMessage("checkStatus"))
{
    setWindowTitle(tr("Save as check"));
    setMinimumWidth(680);
    m_draft.set(u"expect"_s, m_recording.check[u"expect"_s]);
    m_path->setObjectName("checkPath");

    auto *form = new YamlForm(m_draft);
    form->addNote(
        tr("A check runs this conversation again in a scratch copy of the project, with the recorded replies or "
           "with the model, and passes if the agent does the following. Its file holds the prompts, the replies, "
           "and the earlier content of the files that were changed."));
    form->addList(tr("Uses the tools"), u"expect/tools"_s);
    form->addList(tr("Never calls"), u"expect/no_tools"_s);
    form->addLine(tr("Calls, at least"), u"expect/min_calls"_s);
    form->addLine(tr("Dollars, at most"), u"expect/max_cost_usd"_s);
    form->addList(tr("Says the keywords"), u"expect/keywords"_s, tr("In its last answer, with commas between them"));
    form->addList(tr("Leaves the files"), u"expect/files"_s);
    form->addRow(tr("Save to"), m_path);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *saveButton = buttons->addButton(tr("&Save"), QDialogButtonBox::AcceptRole);
    saveButton->setObjectName("saveCheck");
    form->layout()->setContentsMargins({});
    auto *column = new QVBoxLayout(this);
    column->addWidget(form);
    column->addWidget(m_status);
    column->addWidget(buttons);
    saveButton->setDefault(true);
    setPrimary(saveButton);
    resize(minimumWidth(), column->totalHeightForWidth(minimumWidth()));
    connect(buttons, &QDialogButtonBox::accepted, this, &SaveCheckDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SaveCheckDialog::save()
{
    automation::Recording recording = m_recording;
    recording.check.set(u"expect"_s, m_draft.at(u"expect"_s));
    const QString path = absolutePath(m_path->text().trimmed(), m_recording.project);
    whenReady(QtConcurrent::run(automation::saveCheck, recording, path), this, [this, path](const Result<> &result) {
        if (!result)
            return showMessage(m_status, result.error().message, Color::Danger);
        emit saved(displayPath(path, m_recording.project));
        accept();
    });
}

} // namespace sadna
