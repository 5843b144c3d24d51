// The composer's menus for the model, the effort and the permission mode.
#pragma once

#include "agentlib/policy/SettingsOverrides.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "ui/chat/ChatActions.h"

#include <QWidget>

class QPushButton;

namespace sadna {

class RunMenus : public QWidget
{
    Q_OBJECT

public:
    // The actions that choose a model, an effort and a mode open the menus, and are enabled while those can be used.
    RunMenus(const ChatActions &actions, QWidget *parent);

    void setCatalogue(const ModelCatalogue &catalogue);
    // What the menus show is `picked`, where that has a value, and otherwise `defaults`.
    void setChoices(const SettingsOverrides &picked, const SettingsOverrides &defaults);
    ModelInfo model() const;
    PermissionMode mode() const;

signals:
    void picked(const sadna::SettingsOverrides &choices);

private:
    QString effort() const;

    void pickModel(const ModelInfo &info);
    void addModels(QMenu *menu, const QString &connection);
    void addModelInput(QMenu *menu, const QStringList &connections);
    void fillModelMenu(QMenu *menu);
    void fillEffortMenu(QMenu *menu);
    void fillModeMenu(QMenu *menu);
    void updateCaptions();

    ChatActions m_actions;
    ModelCatalogue m_catalogue = ModelCatalogue::builtIn();
    SettingsOverrides m_picked;
    SettingsOverrides m_defaults;
    QPushButton *m_model;
    QPushButton *m_effort;
    QPushButton *m_mode;
};

} // namespace sadna
