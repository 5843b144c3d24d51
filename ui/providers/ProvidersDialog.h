// The Providers page: every connection, with its settings, its models and their prices.
#pragma once

#include "agentlib/providers/Connection.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "ui/LatestResult.h"
#include "ui/dialogs/Dialog.h"

class QListWidget;
class QMenu;
class QStackedWidget;

namespace sadna {

class ConnectionForm;
class PlainLabel;

class ProvidersDialog : public Dialog
{
    Q_OBJECT

public:
    // Opens on the connection of that name, or on the default one.
    explicit ProvidersDialog(QString firstShown, QWidget *parent = nullptr);

signals:
    // Something was saved, removed or learnt from a server.
    void changed();

private:
    QWidget *makeSide();
    QMenu *makePresets();
    void reload();
    void showKnown();
    void addForm(const Connection &connection);
    void addNew(Connection preset);
    void askToRemove();
    void removeForm(ConnectionForm *form);
    void showCaptions();
    QList<ConnectionForm *> forms() const;
    bool hasUnsavedChanges() const override;

    QString m_wanted; // the connection to show once the list is read
    Connections m_known;
    ModelCatalogue m_catalogue;
    LatestResult m_loading;
    QListWidget *m_list;
    QStackedWidget *m_forms;
    QPushButton *m_add;
    QPushButton *m_remove;
    PlainLabel *m_problem;
};

} // namespace sadna
