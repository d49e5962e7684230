"""The least that Streamlit can do for a key press: one slider and one metric."""

import streamlit as st

st.metric("Value", st.slider("N", 0, 100, 50))
