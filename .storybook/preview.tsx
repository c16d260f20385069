import '@lines/react/styles.css'
