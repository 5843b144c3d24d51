#include "ui/chat/RunMenus.h"

#include "agentlib/core/Names.h"
#include "agentlib/testing/Demo.h"
#include "ui/chat/FlowLayout.h"
#include "ui/settings/RunWords.h"
#include "ui/theme/PlainLabel.h"

#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

#include <ranges>

namespace sadna {
namespace {

QString modelName(const ModelInfo &model)
{
    if (model.id == demoModel)
        return RunMenus::tr("Scripted demo");
    // With no id, the server has not been asked for its models yet.
    return !model.name.isEmpty() ? model.name : !model.id.isEmpty() ? model.id : model.connection;
}

// For the column in which a menu shows keys.
QString priceColumn(const ModelInfo &model)
{
    if (model.prices.isEmpty() || model.isFree())
        return {};
    const auto perMillion = [](Money price) { return u'$' + QString::number(price.usd() * 1e6, 'g', 4); };
    return u"\t%1 / %2"_s.arg(perMillion(model.prices.first().input), perMillion(model.prices.first().output));
}

void addOption(QMenu *menu, const QString &name, const QString &caption, bool checked,
               const std::function<void()> &pick)
{
    QAction *action = menu->addAction(plainCaption(caption), pick);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(checked);
    if (checked)
        menu->setActiveAction(action);
}

} // namespace

RunMenus::RunMenus(const ChatActions &actions, QWidget *parent) : QWidget(parent), m_actions(actions)
{
    setLayout(new FlowLayout);
    const auto addMenu = [this](const char *name, QAction *opener, const QString &purpose,
                                void (RunMenus::*fill)(QMenu *)) {
        auto *button = new QPushButton(this);
        button->setObjectName(name);
        button->setToolTip(u"%1 (%2)"_s.arg(purpose, opener->shortcut().toString(QKeySequence::NativeText)));
        connect(opener, &QAction::triggered, button, &QPushButton::showMenu, Qt::QueuedConnection);
        button->setFocusPolicy(Qt::TabFocus);
        auto *menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            menu->clear();
            (this->*fill)(menu);
        });
        layout()->addWidget(button);
        return button;
    };
    m_model = addMenu("modelMenu", actions.chooseModel, tr("Model"), &RunMenus::fillModelMenu);
    m_effort = addMenu("effortMenu", actions.chooseEffort, tr("How hard the model thinks"), &RunMenus::fillEffortMenu);
    m_mode =
        addMenu("modeMenu", actions.chooseMode, tr("What the agent may do without asking"), &RunMenus::fillModeMenu);
    connect(this, &RunMenus::picked, this, &RunMenus::updateCaptions);
    updateCaptions();
}

void RunMenus::setCatalogue(const ModelCatalogue &catalogue)
{
    m_catalogue = catalogue;
    updateCaptions();
}

void RunMenus::setChoices(const SettingsOverrides &picked, const SettingsOverrides &defaults)
{
    m_picked = picked;
    m_defaults = defaults;
    updateCaptions();
}

ModelInfo RunMenus::model() const
{
    const SettingsOverrides &source = m_picked.model.isEmpty() ? m_defaults : m_picked;
    const QString id = source.model.isEmpty() ? m_catalogue.defaultModel(source.provider) : source.model;
    return m_catalogue.find(id, source.provider);
}

QString RunMenus::effort() const
{
    return m_picked.effort.isEmpty() ? m_defaults.effort : m_picked.effort;
}

PermissionMode RunMenus::mode() const
{
    return m_picked.mode.value_or(m_defaults.mode.value_or(PermissionMode::Ask));
}

void RunMenus::updateCaptions()
{
    constexpr int widestName = 200;
    const ModelInfo info = model();
    m_model->setText(plainCaption(fontMetrics().elidedText(modelName(info), Qt::ElideMiddle, widestName)));
    m_model->setEnabled(info.id != demoModel);
    m_effort->setText(effort().isEmpty() ? tr("Effort") : plainCaption(effortName(effort())));
    m_effort->setVisible(!info.efforts.isEmpty());
    m_mode->setText(modeName(mode()));
    m_actions.chooseModel->setEnabled(m_model->isEnabled());
    m_actions.chooseEffort->setEnabled(isEnabled() && !m_effort->isHidden());
    m_actions.chooseMode->setEnabled(isEnabled());
}

void RunMenus::pickModel(const ModelInfo &info)
{
    m_picked.provider = info.connection;
    m_picked.model = info.id;
    if (!info.efforts.contains(m_picked.effort))
        m_picked.effort.clear();
    emit picked(m_picked);
}

// The connection in use has its models in the menu itself, and each other one has a submenu.
void RunMenus::fillModelMenu(QMenu *menu)
{
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const QString inUse = model().connection;
    addModels(menu, inUse);
    menu->addSeparator();
    QStringList connections = {inUse};
    for (const QString &other : m_catalogue.usableConnections()) {
        if (other != inUse && !m_catalogue.modelsOf(other).isEmpty()) {
            addModels(menu->addMenu(other), other);
            connections.append(other);
        }
    }
    addModelInput(menu, connections);
}

void RunMenus::addModels(QMenu *menu, const QString &connection)
{
    constexpr qsizetype mostListed = 24; // the others are found by typing
    const ModelInfo current = model();
    QList<ModelInfo> models = m_catalogue.modelsOf(connection);
    const qsizetype unlisted = models.size() - mostListed;
    models = models.mid(0, mostListed);
    if (current.connection == connection && !current.id.isEmpty() &&
        std::ranges::count(models, current.id, &ModelInfo::id) == 0)
        models.append(current);
    for (const ModelInfo &info : std::as_const(models))
        addOption(menu, info.id, modelName(info) + priceColumn(info),
                  info.id == current.id && connection == current.connection, [this, info] { pickModel(info); });
    if (std::ranges::any_of(models, [](const ModelInfo &info) { return !priceColumn(info).isEmpty(); }))
        menu->addAction(tr("Prices: a million tokens in / out"))->setEnabled(false);
    if (unlisted > 0)
        menu->addAction(tr("Type an id for one of the other %1").arg(unlisted))->setEnabled(false);
}

void RunMenus::addModelInput(QMenu *menu, const QStringList &connections)
{
    QHash<QString, QString> connectionOfId;
    for (const QString &connection : connections | std::views::reverse) {
        for (const ModelInfo &info : m_catalogue.modelsOf(connection))
            connectionOfId.insert(info.id, connection);
    }
    auto *holder = new QWidget;
    auto *custom = new QLineEdit(holder);
    custom->setObjectName("customModel");
    custom->setPlaceholderText(tr("Another model's id"));
    custom->setAccessibleName(custom->placeholderText());
    custom->setMinimumWidth(200);
    QStringList ids = connectionOfId.keys();
    ids.sort();
    custom->setCompleter(new QCompleter(ids, custom));
    custom->completer()->setFilterMode(Qt::MatchContains);
    custom->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    (new QHBoxLayout(holder))->addWidget(custom);
    holder->layout()->setContentsMargins(6, 4, 6, 2);
    holder->setFocusProxy(custom);
    holder->setFocusPolicy(Qt::TabFocus);
    auto *entry = new QWidgetAction(menu);
    entry->setDefaultWidget(holder);
    menu->addSeparator();
    menu->addAction(entry);
    connect(custom, &QLineEdit::returnPressed, this, [this, menu, custom, connectionOfId] {
        if (const QString id = custom->text().trimmed(); !id.isEmpty())
            pickModel(m_catalogue.find(id, connectionOfId.value(id, model().connection)));
        menu->close();
    });
}

void RunMenus::fillEffortMenu(QMenu *menu)
{
    QStringList levels = model().efforts;
    // With an effort in the project's settings, the model's own default cannot be asked for.
    if (m_defaults.effort.isEmpty())
        levels.prepend(QString());
    for (const QString &level : std::as_const(levels)) {
        addOption(menu, level, effortName(level), level == effort(), [this, level] {
            m_picked.effort = level;
            emit picked(m_picked);
        });
    }
}

void RunMenus::fillModeMenu(QMenu *menu)
{
    using enum PermissionMode;
    for (const PermissionMode option : {Plan, Ask, AcceptEdits, Bypass}) {
        addOption(menu, nameOf(option), modeCaption(option), option == mode(), [this, option] {
            m_picked.mode = option;
            emit picked(m_picked);
        });
    }
}

} // namespace sadna
