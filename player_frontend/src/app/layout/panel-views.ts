export { PanelColumn } from "./panel-column";
export { PanelKeys } from "./panel-keys";
export { PhonePanel, PhoneTabs } from "./phone-panels";
export { WidthHandle } from "./resize-handles";
export { TabletPanels } from "./tablet-panels";
