#include "ui/providers/ProvidersDialog.h"

#include "agentlib/providers/LocalServers.h"
#include "ui/dialogs/Parts.h"
#include "ui/providers/ConnectionForm.h"

#include <QListWidget>
#include <QMenu>
#include <QStackedWidget>
#include <QtConcurrentRun>

namespace sadna {
namespace {

using Known = std::pair<Connections, ModelCatalogue>;

Result<Known> loadKnown()
{
    const Result<Connections> connections = listConnections();
    SADNA_TRY(connections);
    const Result<ModelCatalogue> catalogue = ModelCatalogue::loadFor(*connections);
    SADNA_TRY(catalogue);
    return Known(*connections, *catalogue);
}

} // namespace

ProvidersDialog::ProvidersDialog(QString firstShown, QWidget *parent)
    : Dialog(parent), m_wanted(std::move(firstShown)), m_list(new QListWidget), m_forms(new QStackedWidget),
      m_add(makeDialogButton("addProvider", tr("&Add"))), m_remove(makeDialogButton("removeProvider", tr("&Remove"))),
      m_problem(makeMessage("providersProblem"))
{
    setObjectName("providersDialog");
    setWindowTitle(tr("Providers"));
    resize(fontMetrics().height() * 50, fontMetrics().height() * 36);

    QPushButton *close = makeDialogButton("closeProviders", tr("Close"));
    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(16, 10, 16, 10);
    footer->addWidget(m_problem, 1);
    footer->addWidget(close, 0, Qt::AlignBottom | Qt::AlignTrailing);
    auto *page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    QVBoxLayout *column = makeColumn(page);
    column->addWidget(m_forms, 1);
    column->addLayout(footer);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSide());
    row->addWidget(page, 1);

    connect(close, &QPushButton::clicked, this, &ProvidersDialog::reject);
    connect(m_remove, &QPushButton::clicked, this, &ProvidersDialog::askToRemove);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) {
        m_forms->setCurrentIndex(index);
        showCaptions();
    });
    connect(this, &ProvidersDialog::changed, this, &ProvidersDialog::reload);
    showCaptions();
    reload();
}

QWidget *ProvidersDialog::makeSide()
{
    m_list->setObjectName("providerList");
    m_list->setAccessibleName(tr("Connections"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);
    m_add->setMenu(makePresets());
    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().height() * 13);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_add);
    buttons->addWidget(m_remove);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(m_list);
    column->addLayout(buttons);
    return side;
}

QMenu *ProvidersDialog::makePresets()
{
    auto *menu = new QMenu(this);
    const auto addPreset = [&](const QString &caption, const Connection &preset) {
        menu->addAction(caption, this, [this, preset] { addNew(preset); })->setObjectName("add-"_L1 + preset.name);
    };
    const QHash<QString, QString> titles = {{"ollama", "Ollama"}, {"vllm", "vLLM"}, {"lm-studio", "LM Studio"}};
    for (const Connection &server : usualLocalServers())
        addPreset(tr("%1 on this machine").arg(titles.value(server.name, server.name)), server);
    menu->addSeparator();
    addPreset(
        u"OpenRouter"_s,
        {.baseUrl = u"https://openrouter.ai/api/v1"_s, .name = u"openrouter"_s, .protocol = Protocol::OpenAiChat});
    addPreset(tr("Another server"), {.name = u"server"_s, .protocol = Protocol::OpenAiChat});
    return menu;
}

void ProvidersDialog::reload()
{
    m_loading.await(QtConcurrent::run(loadKnown), this, [this](const Result<Known> &known) {
        showMessage(m_problem,
                    known ? QString() : tr("%1 Mend the file, then open this page again.").arg(known.error().message),
                    Color::Danger);
        if (!known)
            return;
        std::tie(m_known, m_catalogue) = *known;
        showKnown();
    });
}

void ProvidersDialog::showKnown()
{
    for (const Connection &connection : std::as_const(m_known.all)) {
        const auto shows = [&](const ConnectionForm *form) {
            return !form->isNew() && form->name() == connection.name;
        };
        if (std::ranges::none_of(forms(), shows))
            addForm(connection);
    }
    for (ConnectionForm *form : forms())
        form->follow(m_known, m_catalogue);
    if (m_list->currentRow() < 0) {
        const Connection *wanted = m_known.find(m_wanted);
        m_list->setCurrentRow(int((wanted ? wanted : m_known.find(m_known.defaultName)) - m_known.all.constData()));
        m_forms->currentWidget()->setFocus();
    }
    showCaptions();
}

void ProvidersDialog::addForm(const Connection &connection)
{
    auto *form = new ConnectionForm(connection, m_known, m_catalogue);
    m_forms->addWidget(form);
    m_list->addItem(connection.name);
    connect(form, &ConnectionForm::edited, this, &ProvidersDialog::showCaptions);
    connect(form, &ConnectionForm::saved, this, &ProvidersDialog::changed);
}

void ProvidersDialog::addNew(Connection preset)
{
    const QString usualName = preset.name;
    for (int number = 2; std::ranges::count(forms(), preset.name, &ConnectionForm::name) > 0; ++number)
        preset.name = usualName + u'-' + QString::number(number);
    addForm(preset);
    m_list->setCurrentRow(m_list->count() - 1);
    m_forms->currentWidget()->setFocus();
}

void ProvidersDialog::askToRemove()
{
    auto *form = static_cast<ConnectionForm *>(m_forms->currentWidget());
    if (form->isNew())
        return removeForm(form);
    const QString name = form->name();
    const QString question = protocolNamed(name) ? tr("Forget the saved address, key and model of “%1”?")
                                                 : tr("Remove “%1” and its saved key? Its conversations stay, and can "
                                                      "go on with another model.");
    confirm(question.arg(name), protocolNamed(name) ? tr("Forget") : tr("Remove"), [this, form, name] {
        whenReady(QtConcurrent::run(removeConnection, name), form, [this, form](const Result<> &removed) {
            if (!removed)
                return showMessage(m_problem, removed.error().message, Color::Danger);
            removeForm(form);
            emit changed();
        });
    });
}

void ProvidersDialog::removeForm(ConnectionForm *form)
{
    const int index = m_forms->indexOf(form);
    m_forms->removeWidget(form);
    form->deleteLater();
    const QSignalBlocker quiet(m_list);
    delete m_list->takeItem(index);
    m_forms->setCurrentIndex(m_list->currentRow());
    showCaptions();
}

void ProvidersDialog::showCaptions()
{
    const QList<ConnectionForm *> all = forms();
    for (int index = 0; index < all.size(); ++index) {
        const ConnectionForm *form = all[index];
        const Connection *saved = m_known.find(form->name());
        const QString state = form->hasUnsavedChanges() || !saved  ? tr("not saved")
                              : !saved->isUsable()                 ? tr("no key")
                              : saved->name == m_known.defaultName ? tr("default")
                                                                   : QString();
        m_list->item(index)->setText(state.isEmpty() ? form->name() : u"%1 · %2"_s.arg(form->name(), state));
    }
    const ConnectionForm *current = all.value(m_list->currentRow());
    m_add->setEnabled(current != nullptr);
    m_remove->setEnabled(current != nullptr);
    m_remove->setText(current && !current->isNew() && protocolNamed(current->name()) ? tr("&Reset") : tr("&Remove"));
}

QList<ConnectionForm *> ProvidersDialog::forms() const
{
    QList<ConnectionForm *> all;
    for (int index = 0; index < m_forms->count(); ++index)
        all.append(static_cast<ConnectionForm *>(m_forms->widget(index)));
    return all;
}

bool ProvidersDialog::hasUnsavedChanges() const
{
    return std::ranges::any_of(forms(), &ConnectionForm::hasUnsavedChanges);
}

} // namespace sadna
