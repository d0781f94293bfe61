<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/matchwright/Matchwright">
    <file preprocess="xml-stripblanks">analysis-panel.ui</file>
    <file preprocess="xml-stripblanks">anchor-button.ui</file>
    <file preprocess="xml-stripblanks">arena.ui</file>
    <file preprocess="xml-stripblanks">basics-section.ui</file>
    <file preprocess="xml-stripblanks">board-cursor.ui</file>
    <file preprocess="xml-stripblanks">board-menu.ui</file>
    <file preprocess="xml-stripblanks">board-view.ui</file>
    <file preprocess="xml-stripblanks">booster-button.ui</file>
    <file preprocess="xml-stripblanks">bot-row.ui</file>
    <file preprocess="xml-stripblanks">bubble.ui</file>
    <file preprocess="xml-stripblanks">canvas.ui</file>
    <file preprocess="xml-stripblanks">cell-cursor.ui</file>
    <file preprocess="xml-stripblanks">change-card.ui</file>
    <file preprocess="xml-stripblanks">color-row.ui</file>
    <file preprocess="xml-stripblanks">colors-section.ui</file>
    <file preprocess="xml-stripblanks">countdown-form.ui</file>
    <file preprocess="xml-stripblanks">curve-key.ui</file>
    <file preprocess="xml-stripblanks">curve-presets.ui</file>
    <file preprocess="xml-stripblanks">curve-view.ui</file>
    <file preprocess="xml-stripblanks">deck.ui</file>
    <file preprocess="xml-stripblanks">defaults-page.ui</file>
    <file preprocess="xml-stripblanks">details-form.ui</file>
    <file preprocess="xml-stripblanks">editor.ui</file>
    <file preprocess="xml-stripblanks">end-panel.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">file-bar.ui</file>
    <file preprocess="xml-stripblanks">game-list.ui</file>
    <file preprocess="xml-stripblanks">game-page.ui</file>
    <file preprocess="xml-stripblanks">games-card.ui</file>
    <file preprocess="xml-stripblanks">goal-meter.ui</file>
    <file preprocess="xml-stripblanks">goal-row.ui</file>
    <file preprocess="xml-stripblanks">goals-section.ui</file>
    <file preprocess="xml-stripblanks">hand-row.ui</file>
    <file preprocess="xml-stripblanks">heat-card.ui</file>
    <file preprocess="xml-stripblanks">heat-legend.ui</file>
    <file preprocess="xml-stripblanks">heat-view.ui</file>
    <file preprocess="xml-stripblanks">help-page.ui</file>
    <file preprocess="xml-stripblanks">help-sidebar.ui</file>
    <file preprocess="xml-stripblanks">help-window.ui</file>
    <file preprocess="xml-stripblanks">inspector.ui</file>
    <file preprocess="xml-stripblanks">item-list.ui</file>
    <file preprocess="xml-stripblanks">item-options.ui</file>
    <file preprocess="xml-stripblanks">layers-button.ui</file>
    <file preprocess="xml-stripblanks">layers-field.ui</file>
    <file preprocess="xml-stripblanks">level-card.ui</file>
    <file preprocess="xml-stripblanks">level-chooser.ui</file>
    <file preprocess="xml-stripblanks">level-list.ui</file>
    <file preprocess="xml-stripblanks">level-row.ui</file>
    <file preprocess="xml-stripblanks">limit-card.ui</file>
    <file preprocess="xml-stripblanks">limit-section.ui</file>
    <file preprocess="xml-stripblanks">map-window.ui</file>
    <file preprocess="xml-stripblanks">mixed-button.ui</file>
    <file preprocess="xml-stripblanks">mute-button.ui</file>
    <file preprocess="xml-stripblanks">offer-bar.ui</file>
    <file preprocess="xml-stripblanks">pack-filter-bar.ui</file>
    <file preprocess="xml-stripblanks">pack-view.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">player.ui</file>
    <file preprocess="xml-stripblanks">problem-list.ui</file>
    <file preprocess="xml-stripblanks">property-list.ui</file>
    <file preprocess="xml-stripblanks">property-row.ui</file>
    <file preprocess="xml-stripblanks">rates-card.ui</file>
    <file preprocess="xml-stripblanks">recent-list.ui</file>
    <file preprocess="xml-stripblanks">recent-row.ui</file>
    <file preprocess="xml-stripblanks">rulers.ui</file>
    <file preprocess="xml-stripblanks">rules-section.ui</file>
    <file preprocess="xml-stripblanks">scoreboard.ui</file>
    <file preprocess="xml-stripblanks">scores-card.ui</file>
    <file preprocess="xml-stripblanks">script-form.ui</file>
    <file preprocess="xml-stripblanks">seed-popover.ui</file>
    <file preprocess="xml-stripblanks">selection-page.ui</file>
    <file preprocess="xml-stripblanks">setting-group.ui</file>
    <file preprocess="xml-stripblanks">setting-marks.ui</file>
    <file preprocess="xml-stripblanks">setting-row.ui</file>
    <file preprocess="xml-stripblanks">short-label.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">side-panel.ui</file>
    <file preprocess="xml-stripblanks">spawner-form.ui</file>
    <file preprocess="xml-stripblanks">star-total.ui</file>
    <file preprocess="xml-stripblanks">stars-section.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">step-row.ui</file>
    <file preprocess="xml-stripblanks">tag-chip.ui</file>
    <file preprocess="xml-stripblanks">tag-field.ui</file>
    <file preprocess="xml-stripblanks">template-button.ui</file>
    <file preprocess="xml-stripblanks">theme-row.ui</file>
    <file preprocess="xml-stripblanks">thing-dialog.ui</file>
    <file preprocess="xml-stripblanks">thing-form.ui</file>
    <file preprocess="xml-stripblanks">thing-preview.ui</file>
    <file preprocess="xml-stripblanks">tint-row.ui</file>
    <file preprocess="xml-stripblanks">toolbar.ui</file>
    <file preprocess="xml-stripblanks">tuning-choices.ui</file>
    <file preprocess="xml-stripblanks">tuning-dialog.ui</file>
    <file preprocess="xml-stripblanks">tuning-row.ui</file>
    <file preprocess="xml-stripblanks">tutorial-section.ui</file>
    <file preprocess="xml-stripblanks">versus-card.ui</file>
    <file preprocess="xml-stripblanks">welcome.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">workbench.ui</file>
    <file>arena.css</file>
    <file>curve.css</file>
    <file>deck.css</file>
    <file>details.css</file>
    <file>help.css</file>
    <file>high-contrast.css</file>
    <file>map.css</file>
    <file>pack.css</file>
    <file>playlog.css</file>
    <file>right-to-left.css</file>
    <file>style.css</file>
    <file>tutorial.css</file>
    <file>starter.mwpack</file>
  </gresource>
  <gresource prefix="/io/github/matchwright/Matchwright/icons/scalable/actions">
    <file alias="mw-bot-symbolic.svg">icons/symbolic/mw-bot-symbolic.svg</file>
    <file alias="mw-brush-symbolic.svg">icons/symbolic/mw-brush-symbolic.svg</file>
    <file alias="mw-die-symbolic.svg">icons/symbolic/mw-die-symbolic.svg</file>
    <file alias="mw-eraser-symbolic.svg">icons/symbolic/mw-eraser-symbolic.svg</file>
    <file alias="mw-fill-symbolic.svg">icons/symbolic/mw-fill-symbolic.svg</file>
    <file alias="mw-hint-symbolic.svg">icons/symbolic/mw-hint-symbolic.svg</file>
    <file alias="mw-impossible-symbolic.svg">icons/symbolic/mw-impossible-symbolic.svg</file>
    <file alias="mw-layers-symbolic.svg">icons/symbolic/mw-layers-symbolic.svg</file>
    <file alias="mw-line-symbolic.svg">icons/symbolic/mw-line-symbolic.svg</file>
    <file alias="mw-mirror-both-symbolic.svg">icons/symbolic/mw-mirror-both-symbolic.svg</file>
    <file alias="mw-mirror-half-turn-symbolic.svg">icons/symbolic/mw-mirror-half-turn-symbolic.svg</file>
    <file alias="mw-mirror-left-right-symbolic.svg">icons/symbolic/mw-mirror-left-right-symbolic.svg</file>
    <file alias="mw-mirror-none-symbolic.svg">icons/symbolic/mw-mirror-none-symbolic.svg</file>
    <file alias="mw-mirror-quarter-turn-symbolic.svg">icons/symbolic/mw-mirror-quarter-turn-symbolic.svg</file>
    <file alias="mw-mirror-top-bottom-symbolic.svg">icons/symbolic/mw-mirror-top-bottom-symbolic.svg</file>
    <file alias="mw-pack-curve-symbolic.svg">icons/symbolic/mw-pack-curve-symbolic.svg</file>
    <file alias="mw-pending-symbolic.svg">icons/symbolic/mw-pending-symbolic.svg</file>
    <file alias="mw-rectangle-symbolic.svg">icons/symbolic/mw-rectangle-symbolic.svg</file>
    <file alias="mw-select-symbolic.svg">icons/symbolic/mw-select-symbolic.svg</file>
    <file alias="mw-shuffle-symbolic.svg">icons/symbolic/mw-shuffle-symbolic.svg</file>
    <file alias="mw-step-symbolic.svg">icons/symbolic/mw-step-symbolic.svg</file>
    <file alias="mw-swaps-symbolic.svg">icons/symbolic/mw-swaps-symbolic.svg</file>
    <file alias="mw-unknown-symbolic.svg">icons/symbolic/mw-unknown-symbolic.svg</file>
    <file alias="mw-warning-symbolic.svg">icons/symbolic/mw-warning-symbolic.svg</file>
    <file alias="mw-winnable-symbolic.svg">icons/symbolic/mw-winnable-symbolic.svg</file>
  </gresource>
  <!-- As pixels, which spares the start the SVG library. tools/render-icon makes them. -->
  <gresource prefix="/io/github/matchwright/Matchwright/icons">
    <file alias="48x48/apps/io.github.matchwright.Matchwright.png">icons/rendered/48.png</file>
    <file alias="128x128/apps/io.github.matchwright.Matchwright.png">icons/rendered/128.png</file>
    <file alias="128x128@2/apps/io.github.matchwright.Matchwright.png">icons/rendered/256.png</file>
  </gresource>
</gresources>
