// "Save as check": shows what a check made of a conversation would expect, to be adjusted and saved.
#pragma once

#include "agentlib/automation/checks/Recording.h"
#include "ui/dialogs/Dialog.h"
#include "ui/routines/YamlDraft.h"

class QLineEdit;

namespace sadna {

class PlainLabel;

class SaveCheckDialog : public Dialog
{
    Q_OBJECT

public:
    SaveCheckDialog(automation::Recording recording, const QString &path);

signals:
    void saved(const QString &path);

private:
    void save();

    const automation::Recording m_recording;
    YamlDraft m_draft;
    QLineEdit *m_path;
    PlainLabel *m_status;
};

} // namespace sadna
