// Edits one routine: as a form, or as the file itself.
#pragma once

#include "agentlib/automation/routines/RoutineFile.h"
#include "ui/LatestResult.h"
#include "ui/dialogs/Dialog.h"
#include "ui/routines/YamlDraft.h"

class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace sadna {

class PlainLabel;

class RoutineEditor : public Dialog
{
    Q_OBJECT

public:
    // With no hash it is a new one, whose name can still be chosen.
    explicit RoutineEditor(const automation::RoutineContent &content);

signals:
    void saved(const sadna::automation::RoutineFile &file);

private:
    void buildPage(int index, const QString &focus = {});
    void showTab(int index);
    void check();
    void showFault(const QString &fault);
    void save();
    bool hasUnsavedChanges() const override;

    const automation::RoutineContent m_original;
    YamlDraft m_draft;
    QLineEdit *m_name;
    QTabWidget *m_tabs;
    QPlainTextEdit *m_source;
    PlainLabel *m_status;
    QPushButton *m_save;
    LatestResult m_checking;
    bool m_formsAreOutdated = true;
};

} // namespace sadna
