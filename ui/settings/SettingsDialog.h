// The Project settings. What is saved binds running conversations from their next call.
#pragma once

#include "ui/dialogs/Dialog.h"
#include "ui/settings/ProjectStatus.h"

#include <QPointer>

class QListWidget;
class QStackedWidget;

namespace sadna {

class ListEditor;
class PlainLabel;
class Session;
class SettingsPage;

class SettingsDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Page { Paths, Network, Rules, Tools, Commands, Runs };

    // For the session's project, and with its grants.
    SettingsDialog(Session &session, Page first);

private:
    bool hasUnsavedChanges() const override;
    void load();
    void showPages(const ProjectStatus &status);
    void showPage(int index);
    void save();
    Result<ProjectSettings> typed() const;
    QStringList keptGrants() const;
    void revokeRemovedGrants();
    SettingsPage *pageAt(int index) const;

    QPointer<Session> m_session;
    const QString m_project;
    const QStringList m_grantsBefore;
    const Page m_first;
    ProjectSettings m_before;
    ProjectSettings m_asOpened; // as the pages spell it
    QListWidget *m_index;
    QStackedWidget *m_pages;
    PlainLabel *m_problem;
    QWidget *m_repairs;
    QPushButton *m_save;
    ListEditor *m_grants = nullptr;
};

} // namespace sadna
